/** What an opponent can still be waiting on. */
import { z } from 'zod'
import type { Kind, Tile } from './tiles'

/** A discard as it lies in a pond. */
export interface PondTile {
  tile: Tile
  /** Discarded to declare riichi. */
  riichi?: boolean
  /** Taken by another player's call. It still counts as this player's discard. */
  called?: boolean
  /** Discarded straight from the draw. */
  fromDraw?: boolean
  /** Let go by an opponent in riichi. */
  passed?: boolean
  /** Let go by a second opponent, where two are feared at once. */
  passedSecond?: boolean
}

export interface Discard extends Required<Pick<PondTile, 'tile' | 'riichi' | 'called' | 'fromDraw'>> {
  /** How many discards, by anyone, came before it. */
  order: number
}

/** The `order` after which discards have passed a player: that of their riichi, or else of their last discard. */
export const passedAfter = (pond: readonly Discard[]): number =>
  (pond.find(({ riichi }) => riichi) ?? pond.at(-1))?.order ?? Infinity

export const WAIT_KINDS = [
  'two-sided',
  'closed',
  'edge',
  'double-pair',
  'single',
  'seven-pairs',
  'thirteen-orphans',
] as const
export type WaitKind = (typeof WAIT_KINDS)[number]

/** Why a player cannot win on a tile from a discard: they threw it themselves, or let it go by. */
export type Furiten = 'own-discard' | 'passed'

export type RuledOut =
  | { reason: Furiten }
  /** The shape would also wait on `tile`, which they cannot win on. */
  | { reason: 'suji'; tile: Kind; furiten: Furiten }
  /** The shape needs `tile`, and all four are visible. */
  | { reason: 'wall'; tile: Kind }
  /** Too few copies of the tile itself are hidden. */
  | { reason: 'count' }
  /** Every orphan has at most one hidden copy, so the hand could only wait on all thirteen, and cannot. */
  | { reason: 'no-pair' }
  /** Their called sets or quads leave no room for the shape. */
  | { reason: 'sets' }

/** One way to wait on a tile. A 4, 5 or 6 has two that are two-sided. */
export interface WaitOnTile {
  kind: WaitKind
  /** The tiles that the opponent would hold. Empty for thirteen orphans. */
  held: Kind[]
  ruledOut: RuledOut | null
}

export interface TileSafety {
  tile: Kind
  /** Copies that the player cannot see. */
  hidden: number
  /** Every way that any hand could wait on the tile, in the order of `WAIT_KINDS`. */
  waits: WaitOnTile[]
  /** The kinds of the waits that are not ruled out, so `two-sided` may come twice. Empty for a safe tile. */
  open: WaitKind[]
}

/** A few tiles against a closed hand in riichi, as text. No tile is in two of the lists. */
export const safetyRequestSchema = z.strictObject({
  /** The player's tiles under study. */
  tiles: z.string(),
  /** The opponent's discards. */
  pond: z.string(),
  passed: z.string().optional(),
  /** Whatever else the player can see. */
  seen: z.string().optional(),
})
export type SafetyRequest = z.infer<typeof safetyRequestSchema>
