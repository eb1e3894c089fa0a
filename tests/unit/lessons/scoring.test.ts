import { expect } from 'vitest'
import { ask, claims } from './support'

const hanOf = ({ score }) =>
  Object.fromEntries([...score.yaku, ...score.dora].map(({ id, han }) => [id, han]))
const fuOf = ({ score }) => Object.fromEntries(score.fu.items.map(({ reason, fu }) => [reason, fu]))
const cellOf = ({ rows, han: columns }, han, fu) =>
  rows.find((row) => row.fu === fu).cells[columns.indexOf(han)]

claims('han', {
  'A closed hand'([win]) {
    expect(hanOf(win)).toEqual({ riichi: 1, pinfu: 1, tanyao: 1, sanshoku: 2 })
  },
  'The same tiles, open': ([win]) => expect(hanOf(win)).toEqual({ tanyao: 1, sanshoku: 1 }),
  async 'One yaku, with dora'([win], { figure }) {
    expect(hanOf(win)).toEqual({ chun: 1, dora: 2, 'red-dora': 1 })
    const { request } = figure.props
    const doraAlone = { ...request, hand: request.hand.replace('777z', '444z') }
    await expect(ask('example.win', doraAlone)).rejects.toThrow('no-yaku')
  },
})

claims('fu', {
  'Sets of simples'([win]) {
    expect(fuOf(win)).toMatchObject({
      'open-triplet': 2,
      'concealed-triplet': 4,
      'open-quad': 8,
      'concealed-quad': 16,
    })
    expect(win.score.payout.formula).not.toBeNull()
  },
  'Terminals and honours'([win]) {
    expect(fuOf(win)).toEqual({
      base: 20,
      'closed-discard': 10,
      'concealed-triplet': 8,
      'discard-triplet': 4,
    })
  },
  'Small fu that add up'([win]) {
    expect(fuOf(win)).toEqual({ base: 20, 'self-draw': 2, 'closed-wait': 2, 'dragon-pair': 2 })
  },
  'Pinfu by self-draw': ([win]) => expect(fuOf(win)).toEqual({ base: 20, 'pinfu-self-draw': 0 }),
  'Seven pairs': ([{ score }]) => expect(score.fu).toMatchObject({ raw: 25, rounded: 25 }),
  'An open hand with no fu': ([{ score }]) => expect(score.fu).toMatchObject({ raw: 20, rounded: 30 }),
})

claims('payments', {
  'A non-dealer wins on a discard'([table]) {
    const { basic, payments } = cellOf(table, 3, 30).nonDealer.discard
    expect([basic, payments]).toEqual([30 * 2 ** 3 * 2 * 2, { discarder: 3900 }])
  },
  'A non-dealer wins by self-draw'([table]) {
    expect(cellOf(table, 3, 30).nonDealer.selfDraw.payments).toEqual({ nonDealer: 1000, dealer: 2000 })
  },
  'The dealer wins by self-draw, with honba'([table]) {
    const { dealer, nonDealer } = cellOf(table, 3, 30)
    const multiple = ({ shares }) =>
      shares.reduce((sum, { count, multiplier }) => sum + count * multiplier, 0)
    expect(multiple(dealer.selfDraw)).toBe(1.5 * multiple(nonDealer.selfDraw))
    expect([dealer.selfDraw.shares[0], dealer.discard.shares[0]]).toMatchObject([
      { multiplier: 2, honba: 100 },
      { multiplier: 6, honba: 300 },
    ])
  },
  'The limit hands'([table]) {
    const payout = (han, fu) => cellOf(table, han, fu).nonDealer.selfDraw
    expect([table.limits[0].fromHan, payout(4, 40).limit, payout(3, 70).limit]).toEqual([
      5,
      'mangan',
      'mangan',
    ])
    expect(payout(4, 40).basic).toBe(2000)
    for (const fu of [20, 30, 40]) expect(payout(2, 2 * fu).payments).toEqual(payout(3, fu).payments)
  },
  'A win from start to finish'([{ score }]) {
    expect([score.han, score.fu.rounded, score.total]).toEqual([3, 40, 5200])
  },
})

const flowersOf = ({ items }) => Object.fromEntries(items.map(({ reason, flowers }) => [reason, flowers]))

claims('flowers', {
  'Counting flowers'([score]) {
    expect(flowersOf(score)).toEqual({
      base: 2,
      'flower-tiles': 2,
      'wind-set': 1,
      'dragon-set': 2,
      'self-kong': 2,
    })
    expect([score.value, score.payers]).toEqual([score.flowers, 1])
  },
  'Cut down to the Ceiling'([score]) {
    expect(score).toMatchObject({
      worth: { multipliers: [2, 2], capped: true },
      value: 50,
      ceiling: 50,
      payers: 3,
    })
    expect(flowersOf(score)).toMatchObject({ 'called-kong': 1, 'self-kong': 2 })
  },
  'A special hand, doubled'([score]) {
    expect(score).toMatchObject({ worth: { hand: 'special', ceilings: 1 }, value: 2 * score.ceiling })
  },
})
