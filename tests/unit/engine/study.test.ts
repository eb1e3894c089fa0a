import { expect, test } from 'vitest'
import { questionFromPosition } from '@main/drills/ready-made'
import { study, studyWin } from '@main/engine/study'
import { outlookKey } from '@shared/mahjong/outlook'
import { resolveRules } from '@shared/mahjong/rules'
import { formatTile } from '@shared/mahjong/tiles'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'

const named = (waits) => waits.map(({ kind, unlessRound }) => [formatTile(kind), ...unlessRound].join(' '))

test.each([
  ['no yaku', { hand: '123m456p2355s[789s]' }, ['1s', '4s']],
  ['all simples on one wait', { hand: '234m456p2355s[678s]' }, ['1s']],
  ['all simples ruled out', { hand: '234m456p2355s[678s]', rules: { openTanyao: false } }, ['1s', '4s']],
  ['a wind that may be the round', { hand: '123m456p2355s[222z]' }, ['1s S', '4s S']],
  ['the round wind', { hand: '123m456p2355s[222z]', round: 'S' }, []],
  ['its seat wind', { hand: '123m456p2355s[222z]', seat: 'S' }, []],
  ['a dragon to come', { hand: '123m456p55s77z[789s]' }, ['5s']],
  ['a joker', { hand: '123m456p235s{bamboo}[789s]' }, ['1s', '2s', '4s', '5s']],
  ['a joker that only makes the pair', { hand: '123m456p23s7z{dragons}[789s]' }, ['1s', '4s']],
  ['a joker that makes a yaku', { hand: '123m456p2s77z{dragons}[789s]' }, []],
  ['no calls', { hand: '123m456p2355s(9999s)' }, []],
  ['sets left out', { hand: '2355s[789s]' }, []],
  ['a step to go', { hand: '123m456p2559s[789s]' }, []],
])('the waits without a yaku, for a hand with %s', (_, position, waits) => {
  expect(named(unwrap(study(position)).yakuless)).toEqual(waits)
})

test('each discard that leaves the hand ready has its own', () => {
  const { yakulessAfter } = unwrap(study({ hand: '234m456p13455s[678s]' }))
  expect(Object.keys(yakulessAfter).sort()).toEqual(['1s', '4s', '5s'])
  expect(named(yakulessAfter['1s'])).toEqual([])
  expect(named(yakulessAfter['4s'])).toEqual(['2s'])
})

test('indicators and own discards count as seen, and a slip in one names its field', () => {
  const hand = '123m12399p57s1122z'
  const apart = { hand, seen: '1m', dora: '6s', ownDiscards: '66s' }
  expect(study(apart)).toEqual(study({ hand, seen: '1m666s' }))
  expect(unwrap(questionFromPosition(apart)).body).toEqual({ hand, seen: '1m666s', rules: resolveRules() })
  expect(unwrap(questionFromPosition({ hand, dora: '' })).body).toEqual({ hand, rules: resolveRules() })
  expect(say(study({ hand, ownDiscards: '9z' }).error)).toMatch(/^Your discards: /)
})

test('a row names the tile that is really thrown: a lone red five, or a wild tile for its joker', () => {
  const { thrown } = unwrap(study({ hand: '0m123p3z', wild: '3z' }))
  expect([thrown['5m'], thrown['0m'], thrown['{any}'], thrown['3z']].map(outlookKey)).toEqual([
    '0m',
    '0m',
    '3z',
    '3z',
  ])
  expect(unwrap(study({ hand: '0m12p3z{any}', wild: '3z' })).thrown['{any}']).toEqual({ joker: 'any' })
})

test('a row for a wild tile shows that tile, not the joker that it plays as', () => {
  const { discards } = unwrap(study({ hand: '0m123p3z', wild: '3z' })).analysis
  expect(discards.map(({ piece }) => outlookKey(piece))).toContain('3z')
  expect(discards.filter(({ piece }) => 'joker' in piece)).toEqual([])
})

test.each([
  ['a wait among the own discards', { ownDiscards: '9m1s' }, ['1s']],
  ['a wait that another player discarded', { seen: '1s', dora: '4s' }, []],
  ['a hand that is not ready', { hand: '123m456p2359s789s', ownDiscards: '1s' }, []],
  ['a discarded red five', { hand: '123m456p3499s789s', ownDiscards: '0s' }, ['5s']],
])('furiten, with %s', (_, position, waits) => {
  const { furiten } = unwrap(study({ hand: '123m456p2355s789s', ...position }))
  expect(furiten.map(formatTile)).toEqual(waits)
})

test('a discard makes the hand furiten if it is one of the waits that it leaves', () => {
  const { furitenAfter } = unwrap(study({ hand: '234m456p12355s678s' }))
  expect(furitenAfter['1s'].map(formatTile)).toEqual(['1s'])
  expect(unwrap(study({ hand: '234m456p2355s678s1z' })).furitenAfter['1z']).toEqual([])
})

test('a win on a discard is doubted if any wait was discarded, and a self-draw is not', () => {
  const win = { hand: '234m456p2355s678s', win: '4s', seat: 'S', round: 'E', ownDiscards: '1s' }
  expect(unwrap(studyWin({ ...win, tsumo: false })).furiten.map(formatTile)).toEqual(['1s'])
  expect(unwrap(studyWin({ ...win, tsumo: false, win: '' })).furiten.map(formatTile)).toEqual(['1s'])
  expect(unwrap(studyWin({ ...win, tsumo: true })).furiten).toBeUndefined()
})

test('a joker that stands for the tiles on show waits on the same tiles in Hand and in Score', () => {
  const position = { hand: '123m456p789s11z8m{shown}', seat: 'S', round: 'E', dora: '1z', seen: '9m' }
  const inHand = unwrap(study(position)).waits.map(({ kind }) => kind)
  const inScore = unwrap(studyWin({ ...position, win: '', tsumo: true })).waits.map(({ kind }) => kind)
  expect(inHand).not.toEqual([])
  expect(inScore).toEqual(inHand)
})

test.each([
  ['win', 'Winning tile'],
  ['dora', 'Dora indicators'],
  ['ura', 'Ura indicators'],
  ['seen', 'Other seen tiles'],
  ['wild', 'Gold tile'],
])('a fault in %s is named by the label "%s"', (field, label) => {
  const { error } = studyWin({ hand: '123456m234p2256s', win: '4s', tsumo: true, [field]: '9z' })
  expect(say(error)).toMatch(new RegExp(`^${label}: "9z"`))
})
