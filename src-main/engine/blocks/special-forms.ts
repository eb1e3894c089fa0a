/** Seven pairs and thirteen orphans: how such a hand is parted, and when seven pairs decides a discard. */
import type { Block, Cause } from '@shared/mahjong/blocks'
import { countKinds, isOrphan, kindOf, type Kind } from '@shared/mahjong/tiles'
import type { Position } from '../position'
import { lessOne } from './draws'
import { marginOf, reachInForm, type Margin } from './margin'

/** With four pairs, seven pairs is worth keeping in reach. With five it is usually the aim. */
const PAIRS_TO_CONSIDER = 4
const PAIRS_TO_AIM = 5

const loose = (tile: Kind): Block => ({ shape: 'loose', tiles: [tile] })
const pairsAmong = (tiles: Kind[]): Kind[] => [
  ...new Set(tiles.filter((tile, at) => tiles.indexOf(tile) < at)),
]

export function asSevenPairs(tiles: Kind[]): Block[] {
  const pairs = pairsAmong(tiles).map((pair): Block => ({ shape: 'pair', tiles: [pair, pair] }))
  return [
    ...pairs,
    ...pairs
      .flatMap((pair) => pair.tiles)
      .reduce(lessOne, tiles)
      .map(loose),
  ]
}

export function asOrphans(tiles: Kind[]): Block[] {
  const orphans = [...new Set(tiles.filter(isOrphan)), ...pairsAmong(tiles).filter(isOrphan).slice(0, 1)]
  const block: Block = { shape: 'orphans', tiles: orphans.toSorted((a, b) => a - b) }
  return [block, ...orphans.reduce(lessOne, tiles).map(loose)]
}

/** `standard` is the margin between the two discards for sets and a pair alone. */
export function sevenPairsCause(
  position: Position,
  cut: Kind,
  kept: Kind,
  standard: Margin,
): Cause | undefined {
  const tiles = position.hand.tiles.map(kindOf)
  const shapes = pairsAmong(tiles).map((pair) => [pair, pair])
  if (shapes.length < PAIRS_TO_CONSIDER) return undefined
  const { better, worse, size } = marginOf(
    position,
    reachInForm(position, cut, 'sevenPairs'),
    reachInForm(position, kept, 'sevenPairs'),
  )
  const found = { draws: [], shapes, count: shapes.length }
  if (better.shanten === standard.better.shanten) {
    const givesUpPairs = size === Infinity && standard.size <= 0
    const givesUpSets = standard.size === Infinity && worse.shanten === better.shanten
    if (givesUpPairs || givesUpSets) return { id: 'keepBothForms', ...found }
  }
  if (better.shanten >= standard.better.shanten || size <= 0) return undefined
  const copies = countKinds(tiles)
  if (copies[kept] === 2) return { id: 'goForPairs', ...found }
  return copies[cut]! > 2 && copies[kept] === 1 ? { id: 'thirdCopy', ...found } : undefined
}

/** Whether the better discard gives up a hand of five pairs that the other would keep. */
export const givesUpFivePairs = (position: Position, cut: Kind, kept: Kind): boolean =>
  countKinds(position.hand.tiles).filter((copies) => copies === 2).length >= PAIRS_TO_AIM &&
  reachInForm(position, kept, 'sevenPairs').shanten < reachInForm(position, cut, 'sevenPairs').shanten
