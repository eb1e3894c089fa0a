/** What a discard question tests. */
import { analyse, discardTable } from '@main/engine/analyse'
import type { Position } from '@main/engine/position'
import type { ThemeOf } from '@shared/drills'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { RULE_OF_CAUSE, type BlockShape } from '@shared/mahjong/blocks'
import { pieceKey } from '@shared/mahjong/hand'
import type { Tile } from '@shared/mahjong/tiles'
import { themesWhere } from '../kit/drill'
import { LONG_SUIT, longestSuit } from '../kit/features'
import { bestAgainst, runnerUpIn } from './explain'

const bestKeys = (table: DiscardRow[]): string[] => table.filter((row) => row.best).map((row) => row.key)

/** A player who ignored the seen tiles could go wrong. */
export function seenTilesDecide(position: Position): boolean {
  const best = bestKeys(discardTable(position))
  return bestKeys(discardTable({ ...position, seen: [] })).some((key) => !best.includes(key))
}

const THEME_OF_SHAPE: Partial<Record<BlockShape, ThemeOf<'discard'>>> = {
  twoSidedWithPair: 'shape-with-a-pair',
  closedWithPair: 'shape-with-a-pair',
  edgeWithPair: 'shape-with-a-pair',
  doubleClosed: 'double-closed',
  longDoubleClosed: 'double-closed',
  fourInARow: 'beside-a-set',
  bulge: 'beside-a-set',
  doubledEnd: 'beside-a-set',
  tripletAndNeighbour: 'beside-a-set',
}

/**
 * For a hand without jokers: first the rule that decides it, and then the shapes that the discards come from. The best
 * discard is compared with the tile `played`, if that was a worse one, and otherwise with the runner-up.
 */
export function discardThemes(position: Position, played?: Tile): ThemeOf<'discard'>[] {
  const { hand } = position
  const { forms } = analyse(position)
  const table = discardTable(position)
  const bests = table.filter((row) => row.best)
  const mistake = table.find(
    ({ best, key }) => !best && played !== undefined && key === pieceKey({ tile: played }),
  )
  const { cause, blocks, cut, kept, leaves } = bestAgainst(
    position,
    bests,
    mistake ?? runnerUpIn(table),
  ).inBlocks!
  const themes: ThemeOf<'discard'>[] = [
    // The theme of seen tiles promises ponds to count.
    cause && cause.id !== 'heldYourself' ? RULE_OF_CAUSE[cause.id] : 'overlapping-shapes',
    ...[cut, kept].flatMap(({ shape }) => THEME_OF_SHAPE[shape] ?? []),
    ...themesWhere({
      // Nobody is tempted to cut from this shape. The lesson is to count it as two blocks.
      'three-sided': blocks.some(({ shape }) => shape === 'threeSided'),
      'perfect-hand': leaves === 'perfect',
      'seven-pairs': (forms.sevenPairs ?? Infinity) < forms.standard!,
      'choosing-a-wait': table[0]!.shanten === 0,
      'long-suit': longestSuit(hand.tiles) >= LONG_SUIT,
      'called-sets': hand.melds.length > 0,
      'seen-tiles': seenTilesDecide(position),
    }),
  ]
  return [...new Set(themes)]
}
