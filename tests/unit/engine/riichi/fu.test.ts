import { expect, test } from 'vitest'
import { groupsOf, scoreHand, type Table } from './score-hand'

const tsumo = true

test.each<[string, string, Table, string[], number, number]>([
  ['pinfu on a discard', '123m456p34789s33z 5s', {}, ['closed-discard 10'], 30, 30],
  ['pinfu by self-draw', '123m456p34789s33z 5s', { tsumo }, ['pinfu-self-draw 0'], 20, 20],
  ['an open hand of 20', '456p34789s33z[123m] 5s', {}, [], 20, 30],
  ['the same by self-draw', '456p34789s33z[123m] 5s', { tsumo }, ['self-draw 2'], 22, 30],
  ['a closed wait', '456p35789s33z[123m] 4s', {}, ['closed-wait 2 345s*'], 22, 30],
  ['an edge wait on 3', '456p12789s33z[123m] 3s', {}, ['edge-wait 2 123s*'], 22, 30],
  ['an edge wait on 7', '456p12389s33z[123m] 7s', {}, ['edge-wait 2 789s*'], 22, 30],
  [
    'a single wait on a dragon',
    '456p345789s5z[123m] 5z',
    {},
    ['dragon-pair 2 55z*', 'single-wait 2 55z*'],
    24,
    30,
  ],
  ['a seat wind pair', '456p34789s22z[123m] 5s', {}, ['seat-wind-pair 2 22z'], 22, 30],
  ['a round wind pair', '456p34789s11z[123m] 5s', {}, ['round-wind-pair 2 11z'], 22, 30],
  ['a double wind pair', '456p34789s11z[123m] 5s', { seat: 'E' }, ['double-wind-pair 4 11z'], 24, 30],
  ['open triplets', '34789s33z[222m][999p] 5s', {}, ['open-triplet 2 222m', 'open-triplet 4 999p'], 26, 30],
  [
    'concealed triplets',
    '222m34s33444z[123p] 5s',
    {},
    ['concealed-triplet 4 222m', 'concealed-triplet 8 444z'],
    32,
    40,
  ],
  [
    'a triplet finished by a discard',
    '123m456p11789s33z 1s',
    {},
    ['closed-discard 10', 'discard-triplet 4 111s*'],
    34,
    40,
  ],
  [
    'the same by self-draw',
    '123m456p11789s33z 1s',
    { tsumo },
    ['self-draw 2', 'concealed-triplet 8 111s*'],
    30,
    30,
  ],
  ['open quads', '34789s33z[2222m][9999p] 5s', {}, ['open-quad 8 2222m', 'open-quad 16 9999p'], 44, 50],
  [
    'concealed quads',
    '34789s33z(2222m)(9999p) 5s',
    {},
    ['closed-discard 10', 'concealed-quad 16 2222m', 'concealed-quad 32 9999p'],
    78,
    80,
  ],
])('%s', (_, hand, table, items, raw, rounded) => {
  const { fu, arrangement } = scoreHand(hand, { flags: ['last-tile'], ...table })
  const groups = groupsOf(arrangement)
  const lines = fu?.items.map(
    (item) => `${item.reason} ${item.fu}${item.group === null ? '' : ` ${groups[item.group]}`}`,
  )
  expect(lines).toEqual(['base 20', ...items])
  expect(fu).toMatchObject({ raw, rounded, openMinimum: items.length === 0 })
})

test('seven pairs is 25, whatever its pairs and however it is won', () => {
  expect(scoreHand('1144m2277p33s557z 7z', { tsumo }).fu).toMatchObject({
    items: [{ reason: 'seven-pairs', fu: 25 }],
    rounded: 25,
  })
})

test('says which sets are doubled', () => {
  const { fu } = scoreHand('34789s33z[222m][555z] 5s')
  expect(fu?.items.map(({ doubled }) => doubled)).toEqual([false, false, true])
})
