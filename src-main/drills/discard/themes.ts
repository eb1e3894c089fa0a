/** What a discard question tests. */
import { analyse, discardTable } from '@main/engine/analyse'
import { without, type Position } from '@main/engine/position'
import type { ThemeOf } from '@shared/drills'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { countKinds, parseTile } from '@shared/mahjong/tiles'
import { themesWhere } from '../kit/drill'
import { countNeighbours, countPairs, LONG_SUIT, longestSuit } from '../kit/features'

const bestKeys = (table: DiscardRow[]): string[] => table.filter((row) => row.best).map((row) => row.key)

/** A player who ignored the seen tiles could go wrong. */
export function seenTilesDecide(position: Position): boolean {
  const best = bestKeys(discardTable(position))
  return bestKeys(discardTable({ ...position, seen: [] })).some((key) => !best.includes(key))
}

/** For a hand without jokers. */
export function discardThemes(position: Position): ThemeOf<'discard'>[] {
  const { hand } = position
  const best = discardTable(position).filter((row) => row.best)
  const neighbours = best.map((row) => countNeighbours(hand.tiles, parseTile(row.key)!))
  const after = best.map((row) => analyse(without(position, row.piece)))
  return themesWhere({
    'loose-tiles': neighbours.includes(0),
    'spare-block': neighbours.includes(1),
    'overlapping-shapes': neighbours.some((count) => count > 1),
    'many-pairs': countPairs(hand.tiles) >= 3,
    'no-pair': countKinds(hand.tiles).every((copies) => copies < 2),
    'choosing-a-wait': best[0]!.shanten === 0,
    'seven-pairs': after.some(({ forms, shanten }) => forms.sevenPairs === shanten),
    'long-suit': longestSuit(hand.tiles) >= LONG_SUIT,
    'called-sets': hand.melds.length > 0,
    'seen-tiles': seenTilesDecide(position),
  })
}
