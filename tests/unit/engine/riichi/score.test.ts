import { describe, expect, test } from 'vitest'
import { readWin } from '@main/engine/read-position'
import { rejectedReadings, scoreWin } from '@main/engine/riichi/score'
import { YAKU_IDS } from '@shared/mahjong/riichi/yaku'
import { unwrap } from '@shared/result'
import { peerScore } from '../../../oracle/peer-score'
import { winningHands } from '../../../oracle/winning-hands'
import { FOUR_PLAYER_PRESETS } from '../../support/presets'
import { attempt, groupsOf, hanById, scoreHand, winningHand, type Table } from './score-hand'

const riichi: Table = { flags: ['riichi'] }
const PINFU = '123456m234p2256s 7s'

describe('the best reading', () => {
  test.each<[string, string, Table, string, string]>([
    [
      'pinfu beats the fu of an edge wait',
      '12345m456p789s33z 3m',
      riichi,
      '123m 345m* 456p 789s 33z',
      'two-sided',
    ],
    [
      'without pinfu, the edge wait adds fu',
      '12345m456p999s33z 3m',
      riichi,
      '123m* 345m 456p 999s 33z',
      'edge',
    ],
    [
      'a sequence takes the discard from a triplet',
      '11123m444p777s33z 1m',
      {},
      '111m 123m* 444p 777s 33z',
      'two-sided',
    ],
    ['triplets beat three equal sequences', '111222333m456p3z 3z', {}, '111m 222m 333m 456p 33z*', 'single'],
    ['sequences beat the triplets', '111222333m78p99s 9p', {}, '123m 123m 123m 789p* 99s', 'two-sided'],
  ])('%s', (_, hand, table, groups, wait) => {
    const score = scoreHand(hand, table)
    expect(groupsOf(score.arrangement).join(' ')).toBe(groups)
    expect(score.wait).toBe(wait)
  })

  test('a true yakuman beats a counted one', () => {
    const score = scoreHand('2223334445566m 6m', { ...riichi, tsumo: true, dora: '11m' })
    expect(score).toMatchObject({ yakuman: 1, han: 0, fu: null, dora: [], yaku: [{ id: 'suuankou' }] })
  })

  test('renhou gives way to a reading that is a mangan without it', () => {
    const table: Table = { flags: ['first-turn'], rules: { preset: 'ema-2025' } }
    expect(hanById(scoreHand('12345m456p789s33z 3m', { ...table, dora: '2z' }))).toEqual({ renhou: 5 })
    expect(hanById(scoreHand('12345m456p789s33z 3m', { ...table, dora: '9m2z' }))).toEqual({
      pinfu: 1,
      dora: 3,
    })
  })

  test('keeps red fives, and marks the tile that won', () => {
    const { arrangement } = scoreHand('340m40567s22z[055p] 6s', { flags: ['last-tile'] })
    expect(groupsOf(arrangement)).toEqual(['340m', '406s', '567s*', '22z', '055p'])
    expect(arrangement.groups[2]?.slots[1]).toEqual({ tile: 23, role: 'drawn' })
    expect(arrangement.groups[4]?.meld).toBe('open')
  })
})

describe('rejected readings', () => {
  const rejected = (hand: string, table?: Table) =>
    rejectedReadings(winningHand(hand, table)).map(({ wait, score }) => [
      wait,
      score?.han,
      score?.fu?.rounded,
    ])

  test('list each other value once', () => {
    expect(rejected('12345m456p789s33z 3m', riichi)).toEqual([['edge', 1, 40]])
    expect(rejected('112233m445566p2z 2z')).toEqual([['single', 2, 25]])
  })

  test('include one with no yaku', () => {
    expect(rejected('12345m456p789s33z 3m')).toEqual([['edge', undefined, undefined]])
  })

  test('leave out one that is called the same', () => {
    expect(rejected('12345m456p999s33z 3m', riichi)).toEqual([])
    expect(rejected(PINFU)).toEqual([])
  })
})

describe('rules', () => {
  // In the order tenhou, mahjong-soul, m-league, ema-2025, ema-2016, wrc-2025.
  test.each<[string, string, Table, (number | string)[]]>([
    ['redFives', '123406m234p2256s 7s', {}, [2000, 2000, 2000, 1000, 1000, 1000]],
    ['kiriage', PINFU, { ...riichi, dora: '1s' }, [7700, 7700, 8000, 8000, 7700, 8000]],
    [
      'countedYakuman',
      '2233445566778m 8m',
      { ...riichi, dora: '1m' },
      [32000, 32000, 24000, 24000, 24000, 32000],
    ],
    ['doubleYakuman', '1112345678999m 9m', {}, [32000, 64000, 32000, 32000, 32000, 32000]],
    ['stackYakuman', '1122555666z[777z] 1z', {}, [64000, 64000, 64000, 32000, 32000, 64000]],
    ['doubleWindFu', '123m999p45678s11z 9s', { ...riichi, seat: 'E' }, [2400, 2400, 2000, 2000, 2400, 2000]],
    ['renhou', PINFU, { flags: ['first-turn'] }, [1000, 1000, 1000, 8000, 8000, 8000]],
    ['openTanyao', '456p35678s22m[234m] 4s', {}, [1000, 1000, 1000, 1000, 1000, 1000]],
  ])('%s under each preset', (_, hand, table, expected) => {
    expect(
      FOUR_PLAYER_PRESETS.map((preset) => scoreHand(hand, { ...table, rules: { preset } }).total),
    ).toEqual(expected)
  })

  test('an option can be set alone', () => {
    expect(attempt('456p35678s22m[234m] 4s', { rules: { openTanyao: false } })).toMatchObject({
      error: { code: 'no-yaku' },
    })
  })

  test('without stacking, all yakuman are listed and the largest is paid', () => {
    const score = scoreHand('5z111222333z[444z] 5z', { rules: { doubleYakuman: true, stackYakuman: false } })
    expect(hanById(score)).toEqual({ daisuushii: 2, tsuuiisou: 1 })
    expect(score).toMatchObject({ yakuman: 2, total: 64000 })
  })

  test('honba go into the payments, and sticks only into the total', () => {
    expect(scoreHand(PINFU, { ...riichi, tsumo: true, honba: 2, sticks: 3 })).toMatchObject({
      payout: { points: 2700, payments: { nonDealer: 900, dealer: 1500 }, total: 3300 },
      sticks: 3000,
      total: 6300,
    })
  })
})

test('agrees with majiang-core on generated hands, which reach every yaku that it has', () => {
  const unseen = new Set<string>(YAKU_IDS)
  for (const request of winningHands(1, 8000, 70)) {
    const winning = unwrap(readWin(request))
    const result = scoreWin(winning)
    const expected = peerScore(winning)
    if (!result.ok) {
      expect([result.error.code, expected], JSON.stringify(request)).toEqual(['no-yaku', null])
      continue
    }
    const { han, fu, yakuman, payout, total } = result.value
    const yaku = hanById(result.value)
    expect(
      { yaku, han, fu: fu?.rounded ?? null, yakuman, points: payout.points, total },
      JSON.stringify(request),
    ).toEqual(expected)
    for (const id of Object.keys(yaku)) unseen.delete(id)
  }
  expect([...unseen]).toEqual(['renhou'])
})
