import { analyse, discardTable, prospectOf } from '@main/engine/analyse'
import { readPosition } from '@main/engine/read-position'
import { formatTiles } from '@shared/notation'
import { unwrap } from '@shared/result'
import { expect, test } from 'vitest'

const NO_FIFTH = { rules: { jokerFifthCopy: false } }
const read = (hand, more = {}) => unwrap(readPosition({ hand, ...more }))

test.each([
  ['1112345678999m', {}, 0, '123456789m'],
  ['1111m234p567p99s2x', {}, 0, '23m9s'],
  ['1111m234p567p99s2x', NO_FIFTH, 0, '23m'],
  ['123334567789s2x', {}, 0, '123456789s'],
  ['12388m1289p345s4x', {}, 0, '37p'],
  ['3456m11z5x', {}, 0, '1458m'],
  ['11m6s{divisors}', { dice: 5 }, 0, '467s'],
  ['11m3z{horse}', { seat: 'W' }, 0, '1m3z'],
  ['123m456p11s46s355z', { wild: '3z' }, 0, '15s5z'],
  ['12m11z', { wild: '3m' }, 0, ''],
])('%s %j is %i-shanten on %s', (hand, more, shanten, accepts) => {
  const prospect = prospectOf(read(hand, more))
  expect([prospect.shanten, formatTiles(prospect.accepts.map(({ kind }) => kind))]).toEqual([
    shanten,
    accepts,
  ])
})

test.each(['123456789m1111p', '123456789m1p[111p]'])('%s cannot wait on a fifth copy', (hand) => {
  expect(analyse(read(hand)).shanten).toBe(1)
})

test('tiles left leave out the hand, its sets, the seen tiles and the discard, but no joker', () => {
  const [best] = discardTable(read('2m11p5z{23m}[234m]', { seen: '1p22m' }))
  expect(best).toMatchObject({ key: '5z', shanten: 0, left: 8, best: true })
  expect(best.accepts.map(({ left }) => left)).toEqual([4, 0, 3, 1])
})

test('a joker can be the best discard, and equal jokers share a row', () => {
  const rows = discardTable(read('23m11p{old-young}'))
  expect(rows.filter(({ best }) => best).map(({ key }) => key)).toEqual(['{old-young}'])
  expect(discardTable(read('159m2x2x')).filter(({ piece }) => piece.joker)).toHaveLength(1)
})

test('a short hand has only the standard form', () => {
  expect(analyse(read('11m6s2x')).forms).toEqual({ standard: 0, sevenPairs: null, thirteenOrphans: null })
})

test('eight different jokers, enough to outgrow the usual graph, make the same table twice', () => {
  const position = read('1m23477p{any}{numbers}{odd}{even}{non-composite}{non-prime}{circles}{123456}')
  const table = discardTable(position)
  expect(table.map(({ shanten }) => shanten)).toEqual(Array(13).fill(0))
  expect(discardTable(position)).toEqual(table)
})
