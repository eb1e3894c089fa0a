import { expect, test } from 'vitest'
import { basicPoints, payOut, payoutFor, yakumanPoints } from '@main/engine/riichi/payout'
import { formatPayments } from '@shared/mahjong/points'
import { resolveRules } from '@shared/mahjong/rules'
import { unwrap } from '@shared/result'

const RULES = resolveRules()
const pay = (han, fu, win = {}) =>
  payoutFor(han, fu, { dealer: false, tsumo: false, honba: 0, ...win }, RULES)

test.each([
  [1, 30, '1,000', '300 / 500', '1,500', '500 all'],
  [1, 110, '3,600', '900 / 1,800', '5,300', '1,800 all'],
  [2, 40, '2,600', '700 / 1,300', '3,900', '1,300 all'],
  [3, 25, '3,200', '800 / 1,600', '4,800', '1,600 all'],
  [4, 30, '7,700', '2,000 / 3,900', '11,600', '3,900 all'],
  [3, 70, '8,000', '2,000 / 4,000', '12,000', '4,000 all'],
  [6, 30, '12,000', '3,000 / 6,000', '18,000', '6,000 all'],
  [8, 30, '16,000', '4,000 / 8,000', '24,000', '8,000 all'],
  [11, 30, '24,000', '6,000 / 12,000', '36,000', '12,000 all'],
  [26, 30, '32,000', '8,000 / 16,000', '48,000', '16,000 all'],
])('%i han %i fu', (han, fu, ...called) => {
  const wins = [{}, { tsumo: true }, { dealer: true }, { dealer: true, tsumo: true }]
  expect(wins.map((win) => formatPayments(unwrap(pay(han, fu, win)).payments))).toEqual(called)
})

test('each limit lasts until the next', () =>
  expect([4, 5, 7, 10, 12, 13].map((han) => basicPoints(han, 30, RULES).limit)).toEqual([
    null,
    'mangan',
    'haneman',
    'baiman',
    'sanbaiman',
    'yakuman',
  ]))

test('kiriage lifts 1,920 and nothing below it', () => {
  const rules = resolveRules({ kiriage: true })
  expect(basicPoints(3, 60, rules)).toEqual({ basic: 2000, formula: 1920, limit: 'mangan', roundedUp: true })
  expect(basicPoints(2, 110, rules).basic).toBe(1760)
})

test('13 han is a sanbaiman without counted yakuman', () =>
  expect(basicPoints(13, 30, resolveRules({ countedYakuman: false })).basic).toBe(6000))

test('honba are added after rounding, and shared on self-draw', () => {
  expect(unwrap(pay(1, 30, { honba: 2 }))).toMatchObject({ payments: { discarder: 1600 }, points: 1000 })
  expect(unwrap(pay(1, 30, { honba: 2, tsumo: true }))).toMatchObject({
    payments: { dealer: 700, nonDealer: 500 },
    points: 1100,
    total: 1700,
  })
})

test('a double yakuman pays twice', () =>
  expect(payOut(yakumanPoints(2), { dealer: true, tsumo: false, honba: 0 }, {}).total).toBe(96_000))

test.each([
  [0, 30, false],
  [1, 32, false],
  [1, 10, true],
  [4, 180, true],
  [3, 20, false],
  [1, 20, true],
  [1, 25, false],
  [2, 25, true],
])('no hand has %i han %i fu with self-draw %s', (han, fu, tsumo) =>
  expect(pay(han, fu, { tsumo }).error.code).toBe('impossible-score'),
)

test('the least pinfu and seven pairs are possible', () =>
  expect([pay(2, 20, { tsumo: true }), pay(2, 25)].map((each) => unwrap(each).total)).toEqual([1500, 1600]))
