/** The games with sixteen tiles, and the game of three players. */
import { describe, expect, test } from 'vitest'
import { analyse } from '@main/engine/analyse'
import { readTypedPosition, readWin } from '@main/engine/read-position'
import { basicPoints, payOut } from '@main/engine/riichi/payout'
import { scoreWin } from '@main/engine/riichi/score'
import { outlookFor } from '@main/engine/outlook'
import { JOKERS } from '@shared/mahjong/jokers'
import { formatPayments } from '@shared/mahjong/points'
import { resolveRules } from '@shared/mahjong/rules'
import { formatHand, formatTiles, parseHand } from '@shared/notation'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { expectAgreement } from '../../oracle/agreement'
import { randomOf, randomPosition } from '../../oracle/random-hands'

const read = (variant, hand, more = {}) => readTypedPosition({ hand, rules: { variant }, ...more })

function outline(variant, hand, more) {
  const { shanten, prospect } = analyse(unwrap(read(variant, hand, more)))
  return [shanten, formatTiles(prospect.accepts.map(({ kind }) => kind))]
}

test.each([
  ['taiwan', '123m456p789s111222z5z', 0, '5z'],
  ['fuzhou', '1112345678999m123p', 0, '123456789m'],
  ['taiwan', '123m456p2789s11122z{any}', 0, '1234s2z'],
  // Seven pairs and a set is no form of this game.
  ['taiwan', '1199m1199p1199s1z555z', 3, '19m19p19s'],
  // Sixteen tiles need not name their game.
  [undefined, '123m456p789s1122334z', 1, '123z'],
  [undefined, '123m456p789s1122z[789m]', 0, '12z'],
  ['riichi', '1m111222333z11p9s', 1, '123m1p789s'],
  ['three-player', '1m111222333z11p9s', 1, '1m1p789s'],
])('in %s, %s is %i-shanten and accepts %s', (variant, hand, shanten, accepts) => {
  expect(outline(variant, hand)).toEqual([shanten, accepts])
})

test('the gold is a joker, and its own kind is no wait', () => {
  expect(outline('fuzhou', '123789m234789p1159s', { wild: '9s' })).toEqual([0, '134567s'])
  expect(outline('fuzhou', '123789m234789p1156s', { wild: '6s' })).toEqual([0, '13457s'])
})

describe('five sets agree with a plain search', () => {
  test.each([
    { variant: 'taiwan', size: 16, changes: 1, hands: 40 },
    { variant: 'fuzhou', size: 16, changes: 2, hands: 15 },
    { variant: 'taiwan', size: 17, changes: 0, hands: 3 },
    { variant: 'fuzhou', size: 17, changes: 1, hands: 3 },
    { variant: 'taiwan', size: 13, called: 1, changes: 1, hands: 30 },
    { variant: 'fuzhou', size: 16, jokers: ['any'], hands: 20 },
    { variant: 'taiwan', size: 16, jokers: ['any', 'any'], hands: 4 },
  ])('$variant, $size tiles, $changes changed, jokers $jokers', ({ hands, ...shape }) => {
    const random = randomOf(shape.size + hands)
    for (let round = 0; round < hands; round++) expectAgreement(randomPosition(random, shape))
  })

  test.each(JOKERS.map(({ id }) => id))('with the joker %s', (id) => {
    const random = randomOf(id.length)
    for (const variant of ['taiwan', 'fuzhou'])
      expectAgreement(randomPosition(random, { variant, size: 16, jokers: [id] }))
  })
})

test('hands for three players agree with a plain search', () => {
  const random = randomOf(3)
  for (let round = 0; round < 40; round++)
    expectAgreement(randomPosition(random, { variant: 'three-player', size: 13, changes: 1 + (round % 2) }))
})

test.each([
  ['taiwan', 119],
  ['fuzhou', 91],
])('the outlook of 17 tiles in %s counts a wall of %i, and gives no points', (variant, unseen) => {
  const outlook = unwrap(outlookFor({ hand: '123789m234789p11459s', rules: { variant }, draws: 2 }))
  const [best] = outlook.discards
  expect([outlook.unseen, best.key, best.expectedPoints]).toEqual([unseen, '9s', null])
  expect(best.win).toBeCloseTo(1 - ((unseen - 8) / unseen) * ((unseen - 9) / (unseen - 1)), 12)
})

test.each([
  ['three-player', '123m456p789s1122z', {}, /Three-player riichi has no two of characters \(2m\)/],
  ['three-player', '111m456p789s1122z', { seen: '0m' }, /has no five of characters/],
  ['fuzhou', '123m456p789s111222z5z', {}, /Fuzhou mahjong has no East wind \(1z\)/],
  ['fuzhou', '1112345678999m123p', { wild: '7z' }, /has no Red dragon.*gold/],
  ['fuzhou', '1112345678999m[123p]', { wild: '2p' }, /gold/],
  ['three-player', '111m456p1122z[789s]', {}, /sequence/],
  ['three-player', '111m456p789s1122z', { seat: 'N' }, /North/],
  ['three-player', '111m456p789s1144z<444z>', {}, /North wind \(4z\) occurs 5 times/],
  ['riichi', '111m456p789s1122z<4z>', {}, /Norths set aside/],
  ['three-player', '111m456789p789s1122z', {}, /the most is 14/],
  [undefined, '123456m456789p789s1122z', {}, /the most is 17/],
])('%s refuses %s with %j', (variant, hand, more, cause) => {
  expect(say(read(variant, hand, more).error)).toMatch(cause)
})

test.each(['1122z<44z>', '<4z> 1122z <4z>', '1122z〈北北〉', '1122z＜44z＞'])(
  '%s has two Norths set aside',
  (text) => {
    expect(formatHand(unwrap(parseHand(text)))).toBe('1122z<44z>')
  },
)

describe('with three players', () => {
  test.each([
    [5, 30, false, true, 0, false, '2,000 / 4,000', 6000],
    [5, 30, true, true, 0, false, '4,000 all', 8000],
    [5, 30, false, true, 2, false, '2,200 / 4,200', 6400],
    [5, 30, false, false, 2, false, '8,400', 8400],
    [5, 30, false, true, 0, true, '3,000 / 5,000', 8000],
    [5, 30, true, true, 0, true, '6,000 all', 12_000],
    [1, 30, false, true, 0, true, '500 / 700', 1200],
  ])(
    '%i han %i fu, dealer %s, self-draw %s, %i honba, shared %s pays %s',
    (han, fu, dealer, tsumo, honba, sharedSelfDraw, paid, total) => {
      const rules = resolveRules({ preset: 'tenhou-three', sharedSelfDraw })
      const payout = payOut(basicPoints(han, fu, rules), { dealer, tsumo, honba }, rules)
      expect([formatPayments(payout.payments), payout.total]).toEqual([paid, total])
    },
  )

  const doraOf = (hand, dora) => {
    const request = {
      hand,
      dora,
      win: '4s',
      tsumo: true,
      seat: 'S',
      round: 'E',
      rules: { preset: 'tenhou-three' },
    }
    return Object.fromEntries(unwrap(scoreWin(unwrap(readWin(request)))).dora.map(({ id, han }) => [id, han]))
  }

  test('the dora after 1m is 9m', () => {
    expect(doraOf('999m123789p1156s', '1m')).toEqual({ dora: 3 })
  })

  test('each North is a dora, and another where the indicator is West', () => {
    expect(doraOf('999m123789p1156s<44z>', '5z')).toEqual({ 'north-dora': 2 })
    expect(doraOf('999m123789p1156s<44z>', '3z')).toEqual({ dora: 2, 'north-dora': 2 })
  })
})

test('a hand of sixteen tiles is not scored, and the error says so', () => {
  const win = readWin({ hand: '123789m234789p1145s', win: '6s', tsumo: true, seat: 'S', round: 'E' })
  expect(say(win.error)).toMatch(/does not score the games that are played with 16 tiles/)
})
