import { expect, test } from 'vitest'
import { peel } from '@main/drills/waits/peel'
import { waitsOf } from '@main/engine/analyse'
import { readPosition } from '@main/engine/read-position'
import { LEVELS } from '@shared/drills/spec'
import { isHonour, kindOf, rankOf, SETS, sortTiles, suitOf } from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'
import { unwrap } from '@shared/result'
import { randomOf, randomPosition } from '../../oracle/random-hands'
import { questionsOf } from '../support/questions'

const positionOf = (hand) => unwrap(readPosition({ hand }))

const rowsOf = (hand) =>
  peel(positionOf(hand)).peelings.map(({ groups, pattern, waits }) => {
    const shown = groups.filter(({ role }) => role !== 'aside')
    const parts = shown.map(({ tiles, role }) =>
      role === 'waiting' ? `(${formatTiles(tiles)})` : formatTiles(tiles),
    )
    return `${parts.join(' ')} ${pattern} ${formatTiles(waits)}`
  })

test.each([
  ['45m11z', 'twoSided'],
  ['12345m11z', 'twoSided'],
  ['46m11z', 'closedWait'],
  ['89m11z', 'edgeWait'],
  ['44m11z', 'doublePair'],
  ['123m5z', 'singleWait'],
  ['34567m11z', 'threeSided'],
  ['6789m', 'fourInARow'],
  ['1234567m', 'sevenInARow'],
  ['3455m', 'doubledEnd'],
  ['7789m', 'singleWait'],
  ['3445m', 'bulge'],
  ['3444m', 'tripletAndNeighbour'],
  ['1112m', 'tripletAndNeighbour'],
  ['1333m', 'tripletAndGap'],
  ['55567m11z', 'chimney'],
  ['3334555m', 'tornado'],
  ['1113555m', 'twoTripletsAndGaps'],
  ['3456777m', 'tripletAndFourInARow'],
  ['3334567888m', 'eightSided'],
  ['1112345678999m', 'nineGates'],
  ['1155m2288p3399s1z', 'sevenPairs'],
  ['19m19p19s1234566z', 'thirteenOrphans'],
  ['2223345m', undefined],
])('%s is %s', (hand, pattern) => {
  expect(peel(positionOf(hand)).named?.pattern).toBe(pattern)
})

test('a pattern is peeled into smaller ones, from each end', () => {
  expect(rowsOf('34567m123p11z')).toEqual(['(34m) 567m twoSided 25m', '345m (67m) twoSided 58m'])
  expect(rowsOf('3334m')).toEqual(['33m (34m) twoSided 25m', '333m (4m) singleWait 4m'])
  expect(rowsOf('1112345678999m')).toEqual([
    '111m (23456m) 789m 99m threeSided 147m',
    '111m (2345678m) 999m sevenInARow 258m',
    '11m 123m (45678m) 999m threeSided 369m',
  ])
})

/** What each name means, as the steps from one tile to the next, in either direction. */
const STEPS = {
  singleWait: '',
  sevenPairs: '',
  doublePair: '0',
  twoSided: '1',
  edgeWait: '1',
  closedWait: '2',
  threeSided: '1111',
  fourInARow: '111',
  sevenInARow: '111111',
  doubledEnd: '011',
  bulge: '101',
  tripletAndNeighbour: '001',
  tripletAndGap: '002',
  chimney: '1100',
  tornado: '001100',
  twoTripletsAndGaps: '002200',
  tripletAndFourInARow: '001111',
  eightSided: '001111100',
  nineGates: '001111111100',
}

function isPattern(pattern, tiles) {
  const kinds = tiles.map(kindOf)
  const steps = kinds.slice(1).map((kind, at) => kind - kinds[at])
  const isAtEnd = kinds.some((kind) => rankOf(kind) % 8 === 1)
  if (steps.some(Boolean) && kinds.some((kind) => isHonour(kind) || suitOf(kind) !== suitOf(kinds[0])))
    return false
  if (pattern === 'edgeWait' ? !isAtEnd : ['twoSided', 'threeSided'].includes(pattern) && isAtEnd)
    return false
  return [steps.join(''), steps.reverse().join('')].includes(STEPS[pattern])
}

const isFinished = (tiles) =>
  [...SETS, [tiles[0], tiles[0]].map(kindOf)].some((set) => `${set}` === `${tiles.map(kindOf)}`)

/** The engine's waits for some of a hand's tiles alone, less those that the whole hand holds four times. */
function waitsAlone(position, tiles) {
  const hand = { ...position.hand, tiles: sortTiles(tiles) }
  const held = [...position.hand.tiles, ...position.hand.melds.flatMap((meld) => meld.tiles)].map(kindOf)
  return waitsOf({ ...position, hand }).filter((kind) => held.filter((each) => each === kind).length < 4)
}

function readyHands() {
  const random = randomOf(15)
  const dealt = Array.from({ length: 2000 }, (_, at) => {
    const called = at % 5 ? 0 : 1
    return randomPosition(random, { size: 13 - 3 * called, called })
  })
  const asked = LEVELS.flatMap((level) =>
    questionsOf('waits', level, 100).map(({ body }) => positionOf(body.hand)),
  )
  return [...dealt, ...asked].filter((position) => waitsOf(position).length)
}

test('the peelings give exactly the engine’s waits, and every name is true of the hand', () => {
  const met = new Set()
  for (const position of readyHands()) {
    const { named, peelings } = peel(position)
    const waits = waitsOf(position)
    const hand = formatTiles(position.hand.tiles)
    met.add(named?.pattern)
    if (named?.pattern === 'thirteenOrphans') {
      expect(new Set([...position.hand.tiles, ...waits]).size, hand).toBe(13)
      continue
    }
    expect(sortTiles([...new Set(peelings.flatMap((each) => each.waits))]), hand).toEqual(waits)

    for (const { groups, pattern, waits: own } of peelings) {
      const waiting = groups.filter(({ role }) => role === 'waiting').map(({ tiles }) => tiles)
      const taken = groups.filter(({ role }) => role !== 'waiting').map(({ tiles }) => tiles)
      const pairs = taken.filter((tiles) => tiles.length === 2)
      expect(sortTiles([...waiting, ...taken].flat()), hand).toEqual(position.hand.tiles)
      expect(taken.every(isFinished) && waiting.every((tiles) => isPattern(pattern, tiles)), hand).toBe(true)
      if (pattern === 'sevenPairs') expect([pairs.length, own], hand).toEqual([6, waiting[0].map(kindOf)])
      else
        expect(waitsAlone(position, [...waiting, ...pairs].flat()), hand).toEqual(expect.arrayContaining(own))
    }

    if (!named) continue
    expect(isPattern(named.pattern, named.tiles), hand).toBe(true)
    const rest = position.hand.tiles.map(kindOf)
    for (const kind of named.tiles) expect(rest.splice(rest.indexOf(kind), 1), hand).toEqual([kind])
    const pairs =
      named.tiles.length % 3 === 1
        ? [[]]
        : rest.flatMap((kind, at) => (rest[at + 1] === kind ? [[kind, kind]] : []))
    expect(
      pairs.map((pair) => waitsAlone(position, [...named.tiles, ...pair])),
      hand,
    ).toContainEqual(waits)
  }
  expect(met.size).toBeGreaterThan(16)
})
