import { describe, expect, test } from 'vitest'
import { outlookOf } from '@main/engine/outlook'
import { explore } from '@main/engine/outlook/explore'
import { endingsAfter } from '@main/engine/outlook/wins'
import { answerRequest } from '@main/requests'
import { formatChance } from '@shared/mahjong/outlook'
import { parseTile } from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'
import { say } from '@shared/text'
import { wallOf } from '../../../oracle/outlook'
import { AIMS, positionFor, rowOf, rowsOf } from './study'

const HAND = '123m12399p57s1122z'
const ask = (fields) => answerRequest({ op: 'outlook', hand: HAND, draws: 8, ...fields })

test('a red five is a discard of its own, and never the better one', () => {
  const hand = '123m05678p23s1122z'
  const { discards } = ask({ hand })
  expect(discards['0p'].win).toBeCloseTo(discards['5p'].win, 12)
  expect(discards['0p'].expectedPoints).toBeLessThan(discards['5p'].expectedPoints)
  expect(ask({ hand, rules: { redFives: false } }).discards).not.toHaveProperty('0p')
})

test('equal discards are all best', () =>
  expect(rowsOf({ hand: '123m2378p234s99s34z' }).map(({ key, best }) => best && key)).toEqual([
    '3z',
    '4z',
    ...Array(11).fill(false),
  ]))

test('with no time to win, the nearest and widest discard leads', () =>
  expect(rowsOf({ hand: '23567m3446p579s11z', draws: 0 })[0]).toMatchObject({ key: '6p', win: 0 }))

test('an exchange never lowers a figure, and a step back uses it up', () => {
  const hand = '23567m3446p579s11z'
  const without = ask({ hand }).discards
  for (const [key, row] of Object.entries(ask({ hand, exchanges: 1 }).discards))
    for (const aim of AIMS)
      if (row.shanten === 2) expect(row[aim]).toBeGreaterThan(without[key][aim])
      else expect(row[aim]).toBe(without[key][aim])
})

test('the figures by draws are those of the shorter outlooks', () => {
  const { byDraws } = ask({ draws: 5, exchanges: 1, byDraws: true }).discards['9p']
  expect(byDraws).toHaveLength(5)
  byDraws.forEach((chances, at) =>
    expect(ask({ draws: at + 1, exchanges: 1 }).discards['9p']).toMatchObject(chances),
  )
})

describe('the limit on work', () => {
  const WIDE = '245678m2367p3478s'

  test.each([
    { hand: WIDE, draws: 30, byDraws: true, wild: '7z' },
    { hand: WIDE, draws: 1, wild: '7z' },
    { hand: '24578m2367p3478s{any}', draws: 12 },
    { hand: '245m2367p3478s[678m]', draws: 12, wild: '7z' },
  ])('%j is refused before its search starts', ({ draws, byDraws, ...fields }) => {
    const shares = []
    const options = { draws, byDraws, exchanges: 1, onProgress: (done) => shares.push(done) }
    const { error } = outlookOf(positionFor(fields), options)
    expect([error.code, shares]).toEqual(['too-large', []])
    expect(say(error)).toMatch(/in about ten seconds\. Try it without an exchange\.$/)
  })

  test.each([
    { hand: WIDE, draws: 12, wild: '7z', only: ['2m', '8s'] },
    { hand: '1345m2468p3579s11z', draws: 30, exchanges: 1, byDraws: true, wild: '7z' },
  ])('%j is answered', (fields) => expect(Object.values(ask(fields).discards)[0].win).toBeGreaterThan(0))

  test('passes and jokers count, and earlier searches do not', () => {
    const fits = (fields, passes) =>
      !!explore(positionFor({ hand: WIDE, ...fields }), [{ tile: parseTile('2m') }], 0, {
        passes,
        mostWork: 100_000,
      })
    expect([fits({}, 0), fits({}, 5000), fits({ wild: '7z' }, 0), fits({}, 0)]).toEqual([
      true,
      false,
      false,
      true,
    ])
  })

  test('hands have a limit of their own', () => {
    const fits = (mostHands) =>
      !!explore(positionFor({ hand: WIDE }), [{ tile: parseTile('2m') }], 0, { mostHands })
    expect([fits(100), fits(100_000)]).toEqual([false, true])
  })
})

test('progress rises to the whole', () => {
  const shares = []
  outlookOf(positionFor({ hand: HAND }), {
    draws: 10,
    exchanges: 0,
    byDraws: true,
    onProgress: (done) => shares.push(done),
  })
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect([shares[0] < 0.05, shares.at(-1)]).toEqual([true, 1])
})

test('the wins that a discard leads to add up to its expected points', () => {
  const request = { hand: '23067m3446p579s11z', dora: '3p', exchanges: 1 }
  const { wins } = endingsAfter(positionFor(request), parseTile('9s'), positionFor(request))
  const points = wins.reduce((sum, { chance, score }) => sum + chance * score.total, 0)
  expect(points).toBeCloseTo(rowOf('9s', request).expectedPoints, 6)
})

test('the final wait is averaged over the ways of getting ready, and not over the wins', () => {
  // Four 6s leave a wait on the eight 1p and 4p, and those eight leave a wait on the four 6s.
  const position = positionFor({ hand: '123789m23p57s1167z' })
  expect(endingsAfter(position, parseTile('7z'), { draws: 6, exchanges: 0 }).waitTiles).toBeCloseTo(
    (4 * 8 + 8 * 4) / 12,
    9,
  )
})

describe('shapes', () => {
  test('4s widens a closed wait from 8 tiles to 12', () =>
    expect(ask({}).discards['9p']).toMatchObject({ left: 8, widening: { '4s': 12, '8s': 12 } }))

  test('the good-wait share counts the draws that leave the two-sided shape', () => {
    const hand = '123m23p13s789s99m34z'
    expect(rowOf('4z', { hand }).goodWaitShare).toBeCloseTo(4 / 12, 12)
    expect(rowOf('4z', { hand, seen: '1144p' }).goodWaitShare).toBe(0)
    expect(rowOf('1m', { hand }).goodWaitShare).toBeNull()
  })

  test.each([
    ['123m456p789s23s11z7z', '7z', '4s9m', '4s'],
    ['123m456p789s23s11z7z', '7z', '9m', ''],
    ['123m456p789s234s11z', '4s', '', '4s'],
    ['123m456p789s34s11z7z', '7z', '0s', '5s'],
    ['123m23p13s789s99m34z', '4z', '1p', '1p'],
    // Pairing the 4p is useful, but no widest wait is on it.
    ['123346m34p234789s', '6m', '4p', ''],
  ])('furiten in %s after %s with "%s" discarded', (hand, key, ownDiscards, kinds) =>
    expect(formatTiles(rowOf(key, { hand, ownDiscards }).furiten)).toBe(kinds),
  )
})

describe('requests', () => {
  test('indicators and own discards are seen', () =>
    expect(ask({ dora: '6s', ownDiscards: '6s', seen: '1z' })).toMatchObject({
      unseen: 119,
      discards: { '9p': { left: 5 } },
    }))

  test('ura, flags, honba and sticks change nothing', () =>
    expect(ask({ ura: '8p', flags: ['ippatsu'], honba: 2, sticks: 1 })).toEqual(ask({})))

  test('jokers and short hands have chances but no points', () => {
    const { discards } = ask({ hand: '123m1239p57s1122z{bamboo}' })
    expect(Object.keys(discards)[0]).toBe('9p')
    expect(discards['{bamboo}']).toMatchObject({ shanten: 1, expectedPoints: null })
    expect(ask({ hand: '23m11z9p', draws: 1 }).discards['9p']).toMatchObject({
      win: 8 / 131,
      expectedPoints: null,
    })
  })

  test('a wild tile is {any} in the hand, is not unseen, and is never listed as a draw', () => {
    const { unseen, discards } = ask({ wild: '2z' })
    expect(unseen).toBe(122)
    expect(discards['2z']).toBeUndefined()
    expect(discards['{any}']).toMatchObject({ shanten: 0, left: 8, expectedPoints: null })
    for (const { widening } of Object.values(discards)) expect(widening).not.toHaveProperty('2z')
  })

  test.each([
    [{ only: ['9P', 'E'] }, ['9p', '1z']],
    [{ only: ['57s'] }, ['5s', '7s']],
    [{ only: ['2x'], hand: '123m1239p57s1122z2x' }, ['{any}']],
    [{ only: ['南'], wild: '2z' }, ['{any}']],
    [{ only: ['r5s'], hand: '123m12399p07s1122z' }, ['0s']],
    [{ only: ['0s'], hand: '123m12399p07s1122z', rules: { redFives: false } }, ['5s']],
  ])('only is read as a hand is: %j', (fields, keys) =>
    expect(new Set(Object.keys(ask(fields).discards))).toEqual(new Set(keys)),
  )

  const nearlyAll = formatTiles(wallOf(positionFor({ hand: HAND })).slice(3))
  test.each([
    [{ hand: '147m258p369s12345z' }, 'too-large', /6-shanten.*up to 3-shanten/],
    [{ hand: '123m1239p57s1122z' }, 'bad-size', /add the drawn tile/],
    [{ hand: '123m1239p57s1122z5x' }, 'bad-request', /not \{kanchan\}/],
    [{ dora: '1z', ownDiscards: '11z' }, 'too-many-copies', /the indicators and your discards/],
    [{ wild: '1z', dora: '1z', ownDiscards: '11z' }, 'too-many-copies', /5 times in the hand/],
    [{ hand: '123m123p579s22222x', wild: '1z' }, 'too-large', /4 wild tiles still unseen/],
    [{ ownDiscards: '12' }, 'bad-notation', /In ownDiscards/],
    [{ seen: nearlyAll }, 'impossible-situation', /8 draws cannot come from 3 unseen/],
    [{ only: ['9p', '0s'] }, 'bad-request', /has no 0s to discard/],
    [{ only: ['9'] }, 'bad-notation', /^In only: .*no suit/],
    [{ only: ['[123m]'] }, 'bad-notation', /set cannot be discarded/],
    [{ draws: 31 }, 'bad-request', /at most 30/],
    [{ exchanges: 2 }, 'bad-request', /0 or 1/],
  ])('refusal %#', (fields, code, message) =>
    expect(ask(fields).error).toEqual({ code, message: expect.stringMatching(message) }),
  )

  test('chances stay chances when every unseen tile is drawn', () => {
    const seen = formatTiles(wallOf(positionFor({ hand: HAND })).filter((_, at) => at % 9))
    const rows = rowsOf({ hand: HAND, seen, draws: 14, exchanges: 1 })
    for (const { tenpai, win } of rows)
      expect([0, win, tenpai, 1]).toEqual([0, win, tenpai, 1].toSorted((a, b) => a - b))
  })
})

test.each([
  [0, '0.0%'],
  [0.0001, '<0.1%'],
  [0.1234, '12.3%'],
  [0.9999, '>99.9%'],
  [1, '100.0%'],
])('the chance %d is written %s', (chance, text) => expect(formatChance(chance)).toBe(text))

test.each([
  ['yaku', { hand: '123m456p23559s[789s]', draws: 12 }],
  ['draws', { hand: '123m12399p57s1122z', draws: 1 }],
  ['tiles', { hand: '123m456p23559s[777z]', seen: '11114444s', draws: 1 }],
  [null, { hand: '123m456p23559s[777z]', draws: 1 }],
])('the reason for no win is %s', (reason, request) => expect(rowsOf(request)[0].noWin).toBe(reason))
