import { describe, expect, test } from 'vitest'
import { explainDiscard } from '@main/drills/discard/explain'
import { discardTable } from '@main/engine/analyse'
import { partingsOf, stepsThatCount } from '@main/engine/blocks/part'
import { frameOf } from '@main/engine/position'
import { readPosition } from '@main/engine/read-position'
import { missingOfForm } from '@main/engine/shanten'
import { ruleHeadline, ruleSentences } from '@renderer/drills/discard/rule'
import { RULE_OF_CAUSE } from '@shared/mahjong/blocks'
import { countKinds, kindOf, parseTile } from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { tilesIn } from '@renderer/composables/notation'
import { randomOf, randomPosition } from '../../oracle/random-hands'
import { problemOf, questionsOf } from '../support/questions'

const positionIn = (hand, seen) => unwrap(readPosition({ hand, seen }))

function explained(position, discard) {
  const table = discardTable(position)
  return explainDiscard(
    position,
    table,
    table.find(({ key }) => key === discard),
  )
}

const sorted = (tiles) => tiles.map(kindOf).sort((a, b) => a - b)

describe('parting', () => {
  test.each([
    ['34m', 'twoSided'],
    ['35m', 'closed'],
    ['89m', 'edge'],
    ['334m', 'twoSidedWithPair'],
    ['335m', 'closedWithPair'],
    ['112m', 'edgeWithPair'],
    ['357m', 'doubleClosed'],
    ['34567m', 'threeSided'],
    ['245679m', 'longDoubleClosed'],
    ['3456m', 'fourInARow'],
    ['3445m', 'bulge'],
    ['3345m', 'doubledEnd'],
    ['3334m', 'tripletAndNeighbour'],
  ])('%s is one shape: %s', (tiles, shape) => {
    const [{ blocks }] = partingsOf(tilesIn(`${tiles}11z`), 5)
    expect(blocks.map((block) => block.shape)).toEqual([shape, 'pair'])
  })

  test('a run of five that touches a 1 or 9 is not three-sided, and honours make no run', () => {
    const shapesIn = (tiles) => partingsOf(tilesIn(tiles), 5)[0].blocks.map(({ shape }) => shape)
    expect(shapesIn('12345m')).toEqual(['set', 'twoSided'])
    expect(shapesIn('9m1p123z')).toEqual(Array(5).fill('loose'))
  })

  test('every parting holds each tile once, and is as near to a win as the shanten search finds', () => {
    const random = randomOf(15)
    for (let round = 0; round < 400; round++) {
      const position = randomPosition(random, { size: 14, changes: round % 7 })
      const tiles = sorted(position.hand.tiles)
      // Counting blocks does not see that a hand would need a fifth copy.
      if (countKinds(tiles).includes(4)) continue
      const missing = missingOfForm(frameOf(position.hand, position.variant), 'standard')
      for (const parting of partingsOf(tiles, 5)) {
        expect(sorted(parting.blocks.flatMap((block) => block.tiles))).toEqual(tiles)
        expect(9 - stepsThatCount(parting, 5), formatTiles(tiles)).toBe(missing)
      }
    }
  })
})

describe('rules of thumb', () => {
  const EXAMPLES = [
    ['growsBetter', '123567m15p34889s7z', '5p', '7z', 'only four blocks, so it must grow another. 5 circles'],
    ['growsMoreThanSpare', '123456m899p37789s', '3s', '8p', 'is still a block if you cut 8 circles'],
    ['growsLeast', '4567m4p335789s335z', '3s', '5z', 'does the least'],
    ['belongsToNone', '23567m344p789s117z', '3p', '7z', 'has five blocks, and Red is in none'],
    ['weakestBlock', '12367m3379p45s222z', '6m', '7p', 'With six blocks'],
    ['whichTileFirst', '1123468m66p24789s', '6m', '8m', 'Cut 8 characters first, because 6 characters'],
    ['sameJob', '23567m3446p579s11z', '3p', '6p', '6 circles is there to take 5 circles'],
    ['thirdPair', '345677m77p344789s', '3s', '7m', 'With three pairs'],
    ['twoPairs', '889m23468p123566s', '6s', '9m', 'Cutting 9 characters keeps both'],
    ['onlyPair', '35789m11279p2467s', '1p', '2p', 'Keep your only pair'],
    ['pairIsFixed', '35789m4578p13677s', '3m', '6s', 'leaves 6 bamboo with no job'],
    ['spareOnWeak', '456678m566p688s33z', '6s', '6p', 'without a second 6 circles'],
    ['keepTwoSided', '13688m344678p234s', '3p', '6m', 'Without 3 circles, only a pair'],
    ['setOrPair', '1278m234678p6789s', '7m', '6s', 'either a set or the pair'],
    ['makesAPair', '24456m57p4556677s', '6s', '4s', '5 circles or 7 circles would make one'],
    ['goForPairs', '1133m5588p229s147z', '1m', '9s', 'With five pairs'],
    ['keepBothForms', '33778m35p3455s557z', '5s', '7z', 'With four pairs'],
    ['thirdCopy', '1368899m66p111s55z', '1m', '1s', 'Another 1 bamboo cannot make a new pair'],
    ['widerWait', '22345m233446s777z', '3s', '6s', 'leaves a wait on 2 bamboo and 5 bamboo'],
    ['seenInPonds', '12367m3379p45s222z 555888m', '7p', '6m', '6 copies are already in the ponds'],
    ['heldYourself', '89m1123366789p56s', '9m', '1p', 'draw 2 circles, but one copy is already in use'],
  ]

  test.each(EXAMPLES)('%s: from %s, %s is worse than %s', (id, tiles, discard, best, words) => {
    const explanation = explained(positionIn(...tiles.split(' ')), discard)
    expect([explanation.inBlocks.cause?.id, explanation.best.key]).toEqual([id, best])
    expect([ruleHeadline(explanation), ...ruleSentences(explanation)].map(say).join(' ')).toContain(words)
  })

  test('every cause has an example', () =>
    expect(EXAMPLES.map(([id]) => id).sort()).toEqual(Object.keys(RULE_OF_CAUSE).sort()))

  test.each([
    ['12367m3379p45s222z 555888m', '7p', 'breakWeakerBlock'],
    ['4455699m3367p345s', '5m', 'keepTwoPairs'],
    ['12367m3379p45s222z', '6m', null],
  ])('from %s, the rule that would cut %s is said to fail: %s', (tiles, discard, exception) =>
    expect(explained(positionIn(...tiles.split(' ')), discard).inBlocks.exception).toBe(exception),
  )

  test('a pair that the parting splits still counts against "your only pair"', () =>
    expect(explained(positionIn('344688m789p12367s'), '8m').inBlocks.cause?.id).not.toBe('onlyPair'))

  test.each([
    ['23567m344p789s117z', '7z', 'perfect'],
    ['1278m234678p6789s', '6s', 'headless'],
    ['123456m899p37789s', '8p', 'sticky'],
    ['12367m3379p45s222z', '7p', null],
  ])('from %s, %s leaves a hand that is %s', (hand, discard, leaves) =>
    expect(explained(positionIn(hand), discard).inBlocks.leaves).toBe(leaves),
  )

  /** Each is checked against the tiles and the discard table alone. */
  const HOLDS = {
    sameJob: ({ best, cause }) => cause.draws.every((draw) => best.accepts.some(({ kind }) => kind === draw)),
    thirdPair: ({ counts, cut }) => counts[cut] >= 2 && counts.filter((copies) => copies > 1).length >= 3,
    twoPairs: ({ counts, cause }) =>
      cause.shapes.length === 2 && cause.shapes.every(([kind]) => counts[kind] >= 2),
    onlyPair: ({ counts, kept }) => counts[kept] >= 2,
    makesAPair: ({ counts, cause }) => cause.draws.every((draw) => counts[draw] > 0),
    goForPairs: ({ counts, kept }) => counts[kept] === 2,
    thirdCopy: ({ counts, cut }) => counts[cut] > 2,
    widerWait: ({ best, rival }) => rival.shanten === 0 && best.left > rival.left,
    seenInPonds({ position, best, rival }) {
      const bare = discardTable({ ...position, seen: [] })
      const [a, b] = [best, rival].map(({ key }) => bare.find((row) => row.key === key))
      return b.left >= a.left
    },
  }

  test('any discard from any hand is explained, and what a rule claims is true of the hand', () => {
    const random = randomOf(16)
    const checked = new Set()
    for (let round = 0; round < 250; round++) {
      const position = randomPosition(random, {
        size: round % 4 ? 14 : 8,
        called: round % 4 ? 0 : 2,
        changes: 1 + (round % 5),
      })
      const counts = countKinds(position.hand.tiles)
      for (const { key } of discardTable(position)) {
        const explanation = explained(position, key)
        const { best, rival, inBlocks } = explanation
        const where = `${formatTiles(position.hand.tiles)} ${key} ${inBlocks.cause?.id}`
        expect(sorted(inBlocks.blocks.flatMap(({ tiles }) => tiles)), where).toEqual(
          sorted(position.hand.tiles),
        )
        for (const sentence of ruleSentences(explanation))
          expect(say(sentence), where).not.toMatch(/ {2}| [.,]/)
        const holds = HOLDS[inBlocks.cause?.id]
        if (!holds) continue
        const [cut, kept] = [best, rival].map((row) => parseTile(row.key))
        expect(holds({ position, counts, best, rival, cut, kept, cause: inBlocks.cause }), where).toBe(true)
        checked.add(inBlocks.cause.id)
      }
    }
    expect(checked.size).toBeGreaterThanOrEqual(7)
  })

  test('at levels 1 to 4, a rule is named for 85% of the wrong discards that keep the shanten', () => {
    const rules = [1, 2, 3, 4]
      .flatMap((level) => questionsOf('discard', level, 25))
      .flatMap(({ body }) => {
        const { position } = problemOf('discard', body)
        const table = discardTable(position)
        const plausible = table.filter((row) => !row.best && row.shanten === table[0].shanten)
        return plausible.map(({ key }) => explained(position, key).rule)
      })
    expect(rules.filter(Boolean).length / rules.length).toBeGreaterThanOrEqual(0.85)
  })
})
