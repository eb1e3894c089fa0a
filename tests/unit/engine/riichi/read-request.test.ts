import { expect, test } from 'vitest'
import { readWin } from '@main/engine/read-position'
import { playingWin } from '@main/engine/win'
import { worded } from '@shared/text'
import { attempt, requestOf, winningHand, type Table } from './score-hand'

const CLOSED = '123456m234p2256s 7s'
const OPEN = '456m234p2256s[123m] 7s'
const QUAD = '456m234p2256s(1111m) 7s'
const tsumo = true

const expectFailure = (hand: string, table: Table, code: string, words: string) =>
  expect(worded(attempt(hand, table).error)).toEqual({ code, message: expect.stringContaining(words) })

test.each<[string, string, Table]>([
  ['Riichi needs a closed hand', OPEN, { flags: ['riichi'] }],
  ['Riichi needs a closed hand', OPEN, { flags: ['double-riichi'] }],
  ['Ippatsu needs riichi', CLOSED, { flags: ['ippatsu'] }],
  ['the hand has none', CLOSED, { tsumo, flags: ['after-kan'] }],
  ['must be by self-draw', QUAD, { flags: ['after-kan'] }],
  ['never the last tile', QUAD, { tsumo, flags: ['after-kan', 'last-tile'] }],
  ['cannot be self-draw', CLOSED, { tsumo, flags: ['robbing-kan'] }],
  ['none can be robbed', CLOSED, { flags: ['robbing-kan', 'last-tile'] }],
  ['the hand has a set', QUAD, { tsumo, flags: ['first-turn'] }],
  ['cannot follow riichi', CLOSED, { tsumo, flags: ['first-turn', 'riichi'] }],
  ['The dealer moves first', CLOSED, { seat: 'E', flags: ['first-turn'] }],
])('an impossible situation: %s', (words, hand, table) => {
  expectFailure(hand, table, 'impossible-situation', words)
})

test.each<[string, string, string, Table]>([
  ['not-complete', 'With 9s', '123456m234p2256s 9s', {}],
  ['not-complete', 'seven different pairs', '1111m2277p3399s1z 1z', {}],
  ['not-complete', 'With 2m', '19m19p19s1234567z 2m', {}],
  ['no-yaku', 'has no yaku', OPEN, {}],
  ['no-yaku', 'Dora add han', OPEN, { dora: '1s' }],
  ['bad-size', 'Leave the winning tile out', '123456m234p22567s 7s', {}],
  ['bad-size', 'has 10 tiles. Give the whole hand', '123m234p2256s 7s', {}],
  ['bad-size', 'does not score the games that are played with 16 tiles', '123456m234p2256s[111z] 7s', {}],
  ['too-many-copies', 'the indicators', CLOSED, { dora: '22s', ura: '2s' }],
  ['too-many-copies', 'the winning tile', '123456789m1111p 1p', {}],
  ['too-many-copies', 'the seen tiles', CLOSED, { seen: '7777s' }],
  ['too-many-copies', 'the hand and the indicators', CLOSED, { wild: '2s', dora: '222s' }],
  ['bad-notation', 'In win: Name the one', '123456m234p2256s', {}],
  ['bad-notation', '47s is more than one', '123456m234p2256s 47s', {}],
  ['bad-notation', 'In win:', '123456m234p2256s 8z', {}],
  ['bad-notation', 'In dora:', CLOSED, { dora: '1q' }],
  ['bad-notation', 'In ura:', CLOSED, { ura: '1q' }],
])('%s: %s', (code, words, hand, table) => {
  expectFailure(hand, table, code, words)
})

test('the winning tile may be a joker, or a copy of the wild kind', () => {
  expect(winningHand('123456m234p2256s {pocchi}').piece).toEqual({ joker: 'pocchi' })
  expect(playingWin(winningHand('123456m234p2256s 3z', { wild: '3z' })).piece).toEqual({ joker: 'any' })
})

test('a winning joker counts towards the limit', () => {
  expect(readWin(requestOf('123m22s22222222x 2x'))).toMatchObject({ error: { code: 'too-large' } })
})
