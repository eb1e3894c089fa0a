/** The draws by which one discard beats another. A rule is cited only where it accounts for them. */
import type { Prospect } from '@shared/mahjong/analysis'
import { meldTiles } from '@shared/mahjong/hand'
import { kindOf, KINDS, type Kind } from '@shared/mahjong/tiles'
import type { Form } from '@shared/mahjong/variant'
import { canAccept, frameOf, unseenCopies, without, type Position } from '../position'
import { distanceOfForm } from '../shanten'
import { hasKind } from '../shanten/distance'

/** Where a discard leaves the hand. */
export interface Reach {
  shanten: number
  draws: Kind[]
}

export interface Margin {
  better: Reach
  worse: Reach
  /** The draws that the worse discard loses, and those that it gains. */
  lost: Kind[]
  gained: Kind[]
  /** Every tile of the hand, called sets included. */
  held: Kind[]
  /** The copies of some kinds that can still be drawn. */
  left(kinds: Kind[]): number
  /** How many more useful tiles the better discard leaves. It is infinite if the other takes a step back. */
  size: number
}

export const reachOf = ({ shanten, accepts }: Prospect): Reach => ({
  shanten,
  draws: accepts.map(({ kind }) => kind),
})

/** Where a discard would leave the hand if only one form could win. */
export function reachInForm(position: Position, tile: Kind, form: Form): Reach {
  const distance = distanceOfForm(frameOf(without(position, { tile }).hand, position.variant), form)
  if (!distance) return { shanten: Infinity, draws: [] }
  return {
    shanten: distance.missing - 1,
    draws: KINDS.filter((kind) => hasKind(distance, kind) && canAccept(position, kind)),
  }
}

export function marginOf(position: Position, better: Reach, worse: Reach): Margin {
  const unseen = unseenCopies(position)
  const left = (kinds: Kind[]): number => kinds.reduce((sum, kind) => sum + unseen[kind]!, 0)
  const lost = better.draws.filter((kind) => !worse.draws.includes(kind))
  const gained = worse.draws.filter((kind) => !better.draws.includes(kind))
  const steps = worse.shanten - better.shanten
  const held = [...position.hand.tiles, ...meldTiles(position.hand)].map(kindOf)
  return {
    better,
    worse,
    lost,
    gained,
    held,
    left,
    size: steps ? steps * Infinity : left(lost) - left(gained),
  }
}
