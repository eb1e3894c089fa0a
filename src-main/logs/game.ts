/** The one model into which every format is read. A `Game` is only what the log says: replaying checks it. */
import type { Day } from '@shared/app/days'
import type { Site } from '@shared/app/games'
import type { Seat } from '@shared/mahjong/game'
import type { Rules } from '@shared/mahjong/rules'
import type { Kind, Tile } from '@shared/mahjong/tiles'
import type { Result } from '@shared/result'

export type Move =
  | { type: 'draw'; seat: Seat; tile: Tile }
  /** `drawn`: it is the tile just drawn. */
  | { type: 'discard'; seat: Seat; tile: Tile; drawn: boolean; riichi: boolean }
  /** A sequence, triplet or quad from the last discard and the `held` tiles. */
  | { type: 'call'; seat: Seat; from: Seat; tile: Tile; held: Tile[] }
  /** Concealed, or added to the player's called triplet. */
  | { type: 'quad'; seat: Seat; kind: Kind }
  /** Sets one aside, in a game of three players. */
  | { type: 'north'; seat: Seat }

/** On self-draw, `from` is the winner. */
export interface Claim {
  seat: Seat
  from: Seat
}

export interface Round {
  /** 0 is East 1, and 4 is South 1. */
  number: number
  dealer: Seat
  honba: number
  sticks: number
  scores: number[]
  hands: Tile[][]
  /** Every indicator turned by the end. When each was turned follows from the quads. */
  dora: Tile[]
  ura: Tile[]
  moves: Move[]
  /** In the log's order. Empty for a drawn round, whose cause follows from the tiles. */
  wins: Claim[]
  /** What the ending did to each score, as the log has it. Null where it does not say. */
  changes: number[] | null
}

export interface Game {
  site: Site
  /** The room or the event, in the log's words. */
  title: string
  /** When it was played, where the log's id says. */
  day?: Day
  /** One for each player, which is empty where the log names nobody. */
  names: string[]
  redFives: boolean
  openTanyao: boolean
  /** Set where the room is known to round up to mangan. */
  kiriage?: true
  rounds: Round[]
  /** The options that its results show to differ from all the above. Replaying finds them, and they are never saved. */
  houseRules?: Partial<Rules>
}

/** What a reader gives. */
export interface ReadGame extends Omit<Game, 'rounds'> {
  /** Each whole round, or the fault that keeps it from being read. */
  rounds: Result<Round>[]
  cutShort: boolean
  /** The log gives the game's final results. */
  saysOver: boolean
}

export const MAX_ROUNDS = 200
export const LAST_ROUND_NUMBER = 15

export const addChanges = (sum: number[] | null, changes: number[]): number[] =>
  changes.map((change, seat) => change + (sum?.[seat] ?? 0))
