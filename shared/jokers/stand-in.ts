import type { Kind, Wind } from '../tiles'
import type { FailingJoker } from './explanations'

/** The facts on which a joker's rule is judged, for the tile that it stands for. They hold whether it passes or not. */
export type Grounds =
  | { on: 'tile' | 'place' }
  | { on: 'dice'; dice: number }
  | { on: 'seat'; seat: Wind }
  | { on: 'riichi'; drawnInRiichi: boolean }
  /** Copies of the tile on show, or among the finished hand's ordinary tiles. */
  | { on: 'shown' | 'held'; copies: number }
  /** The hand's sets of this shape in the tile's suit. */
  | { on: 'pattern'; shape: 'sequence' | 'triplet'; sets: Kind[][] }
  | { on: 'suit-count'; count: number }
  /** `rank` is null where the hand has no ordinary number tile. */
  | { on: 'extreme'; end: 'lowest' | 'highest'; rank: number | null; copies: number }

/** A joker in its place in a finished hand. */
export interface StandIn extends FailingJoker {
  grounds: Grounds
}
