import type { Arrangement } from '../analysis'
import type { JokerId } from '../hand'
import type { Kind } from '../tiles'

/** A joker in a place that its condition forbids. `group` and `slot` index the arrangement. */
export interface FailingJoker {
  joker: JokerId
  /** The tile that it would have to be. */
  tile: Kind
  group: number
  slot: number
}

export type WhyNotWait =
  /** The wild kind is drawn as a joker, so it is never listed. */
  | { reason: 'wild' }
  /** The hand and its sets already hold all four copies. */
  | { reason: 'all-held' }
  /** The tiles would not complete even if every joker were `{any}`. */
  | { reason: 'no-shape' }
  /** `hand` would win if a joker could be a fifth copy. */
  | { reason: 'fifth-copy'; hand: Arrangement }
  /** `hand` would win but for the conditions of the `failing` jokers. */
  | { reason: 'condition'; hand: Arrangement; failing: FailingJoker[] }

export interface JokerStrength {
  /** The two-tile shapes that the joker makes into a set, out of `shapeTotal`. */
  shapes: Kind[][]
  shapeTotal: number
  /** The loose tiles that make a two-tile shape with the joker, out of `looseTotal`. */
  loose: Kind[]
  looseTotal: number
}
