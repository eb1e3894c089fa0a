import { expect, test } from 'vitest'
import { drawTiles, Stock, takeCalledSets } from '@main/drills/kit/stock'
import { analyse } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import { positionOf } from '@main/engine/position'
import { seededRandom } from '@main/engine/random'
import { handOf } from '@shared/mahjong/hand'
import { resolveRules } from '@shared/mahjong/rules'
import { countKinds, parseTile, sortTiles } from '@shared/mahjong/tiles'
import { formatTiles, parseHand } from '@shared/notation'
import { unwrap } from '@shared/result'

const laidOut = (hand, drawn?) => arrange(positionOf(hand, resolveRules()), drawn)
const held = (group) => group.slots.filter((slot) => slot.role !== 'missing').map((slot) => slot.tile)

test.each([
  ['56789m123p456s11z', ['56m', '789m', '123p', '456s', '11z']],
  ['123456789m77p4s2x', ['123m', '456m', '789m', '4s', '77p']],
  ['1122m3344p5566s1z', ['11m', '22m', '33p', '44p', '55s', '66s', '1z']],
  ['055m1z', ['055m', '1z']],
])('%s is laid out as a player would see it', (hand, groups) => {
  expect(laidOut(unwrap(parseHand(hand))).groups.map((group) => formatTiles(held(group)))).toEqual(groups)
})

test('a drawn tile is marked where it is used, and left spare where it is not', () => {
  const hand = unwrap(parseHand('123456789m23p11z'))
  const slots = (key) => laidOut(hand, parseTile(key)).groups.flatMap((group) => group.slots)
  expect(slots('4p').filter((slot) => slot.role)).toEqual([{ tile: parseTile('4p'), role: 'drawn' }])
  expect(laidOut(hand, parseTile('9s')).loose).toEqual([{ tile: parseTile('9s') }])
})

test('the layout holds every tile once, needs no fifth copy, and lacks exactly shanten + 1 tiles', () => {
  const random = seededRandom('arrange')
  const rules = resolveRules()
  for (let round = 0; round < 600; round++) {
    const stock = new Stock(random, rules)
    const melds = takeCalledSets(stock, random.pick([0, 0, 1, 3]))
    const hand = handOf(
      drawTiles(stock, random.int(13, 14) - 3 * melds.length, random.pick([0, 3, undefined])),
      melds,
    )
    const { groups, loose } = laidOut(hand)
    const slots = groups.flatMap((group) => group.slots)
    const placed = groups.filter((group) => !group.meld).flatMap(held)

    expect(sortTiles([...placed, ...loose.map((piece) => piece.tile)])).toEqual(hand.tiles)
    expect(slots).toHaveLength(14)
    expect(Math.max(...countKinds(slots.map((slot) => slot.tile)))).toBeLessThanOrEqual(4)
    expect(slots.filter((slot) => slot.role === 'missing')).toHaveLength(
      analyse(positionOf(hand, rules)).shanten + 1,
    )
  }
})
