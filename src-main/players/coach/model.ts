/** The constants that the coach's figures rest on. docs/coach.md says where each comes from. */
import { isHonour, KINDS, rankOf } from '@shared/mahjong/tiles'
import fitted from './fitted.json' with { type: 'json' }

/** The numbers that `npm run fit` takes from the coach's own play. */
export type Fitted = typeof fitted

/** The fitted numbers, and factors on the estimates that a fair-minded player could doubt. */
export interface Model {
  fitted: Fitted
  /** On each tile's chance of dealing in, and on how soon a ready opponent wins. */
  danger: number
  /** On what an opponent's hand costs. */
  cost: number
  /** On the player's chance of drawing a useful tile. */
  luck: number
  /** On how often opponents throw a tile that the player can win on or call, without riichi and with it. */
  feeding: number
  feedingRiichi: number
  /** On the final score, beside uma and oka. Ranked play online counts little but the place. */
  score: number
}

export const MODEL: Model = { fitted, danger: 1, cost: 1, luck: 1, feeding: 1, feedingRiichi: 1, score: 1 }

/** They lean toward folding, pushing, riichi with a closed hand, and staying quiet or calling. */
export const FAIR_MODELS: readonly Model[] = [
  { ...MODEL, danger: 1.2, cost: 1.1, luck: 0.9, score: 0.2 },
  { ...MODEL, danger: 0.8, cost: 0.9, luck: 1.1, score: 0.2 },
  { ...MODEL, feeding: 0.85, feedingRiichi: 1.2, luck: 1.05 },
  { ...MODEL, feeding: 1.2, feedingRiichi: 0.8, luck: 0.95 },
]

/** A table with an entry for every third turn from turn 0, read between its entries. */
export function atTurn(table: readonly number[], turn: number): number {
  const place = Math.min(turn / 3, table.length - 1)
  const low = Math.min(Math.floor(place), table.length - 2)
  return table[low]! + (place - low) * (table[low + 1]! - table[low]!)
}

/** By kind, from figures for a 1 or 9, a 2 or 8, a 3 or 7, a 4 to 6, and an honour. */
const byKind = (...figures: number[]): number[] =>
  KINDS.map((kind) => figures[isHonour(kind) ? 4 : Math.min(rankOf(kind) - 1, 9 - rankOf(kind), 3)]!)

/** How often the three opponents throw an unseen copy, for each time that the player draws it. */
export const THROWN = {
  quiet: byKind(2.4, 1.9, 1.45, 1.25, 3),
  againstRiichi: byKind(1.25, 0.95, 0.7, 0.58, 2.9),
}

/** By turn, on the tiles thrown. Opponents grow careful as the round goes on, and are never careless of a riichi. */
export const CARELESS = [1.2, 1.2, 1.15, 1.05, 0.92, 0.72, 0.6]

/** Opponents hold on to middle tiles, so fewer of those are left in the wall. */
export const IN_WALL = byKind(1.06, 1, 0.96, 0.95, 1.1)

/** A ready opponent's chance, on each turn, of a self-draw, and of a win from one given other opponent. */
export const OPPONENT_WINS = { selfDraw: 0.058, inRiichi: 0.02, quiet: 0.031 }

/** The chance that a closed hand declares riichi, by turn. */
export const DECLARES = [0.002, 0.012, 0.04, 0.056, 0.056, 0.046, 0.02]

/** The chance that a hand without riichi is ready, by its calls and the turn. */
export const READY = [
  [0.001, 0.004, 0.02, 0.06, 0.12, 0.18, 0.23],
  [0.01, 0.03, 0.14, 0.3, 0.44, 0.52, 0.58],
  [0.05, 0.15, 0.35, 0.54, 0.67, 0.71, 0.74],
  [0.35, 0.53, 0.72, 0.84, 0.88, 0.89, 0.9],
]

/** What a non-dealer's win on a discard pays on average. */
export const WIN_VALUES = { riichi: 5600, ippatsu: 7700, quiet: 4300 }

/** The chances that ura dora and ippatsu add no han to a riichi, one, two or three. */
export const RIICHI_LUCK = [0.55, 0.32, 0.1, 0.03]
