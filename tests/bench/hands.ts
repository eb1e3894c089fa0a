import { positionOf, type Position } from '@main/engine/position'
import type { JokerId } from '@shared/mahjong/hand'
import { resolveRules } from '@shared/mahjong/rules'
import { KINDS, sortTiles, suitOf, type Kind } from '@shared/mahjong/tiles'
import { completeSize, VARIANTS } from '@shared/mahjong/variant'

export const SORTS = ['random', 'one suit'] as const
export type Sort = (typeof SORTS)[number]

export const RULES = resolveRules()

/** A whole concealed hand after its draw: the jokers, and tiles from a shuffled wall or from one suit of it. */
export function deal(random, sort: Sort, jokers: JokerId[] = [], game = 'riichi'): Position {
  const variant = VARIANTS[game]
  const suit = random.below(3)
  const kinds = KINDS.filter((kind) => variant.copies[kind] && (sort === 'random' || suitOf(kind) === suit))
  const wall = [...kinds, ...kinds, ...kinds, ...kinds]
  const tiles: Kind[] = Array.from({ length: completeSize(variant) - jokers.length }, () =>
    random.takeFrom(wall),
  )
  return positionOf(
    { tiles: sortTiles(tiles), jokers, melds: [] },
    game === 'riichi' ? RULES : { ...RULES, variant: game },
  )
}
