/** A player's own games, as the screens and the command show them. */
import type { HandQuestion } from '../drills/hands'
import type { TableText } from '../drills/table'
import type { Prospect } from '../mahjong/analysis'
import type { PondTile, TileSafety } from '../mahjong/defence'
import type { DrawCause, RoundName, Seat } from '../mahjong/game'
import type { Hand } from '../mahjong/hand'
import type { OutlookRequest } from '../mahjong/outlook'
import type { ScoreRequest } from '../mahjong/riichi/request'
import type { Score } from '../mahjong/riichi/score'
import type { Rules } from '../mahjong/rules'
import type { Tile, Wind } from '../mahjong/tiles'
import type { Failure } from '../result'
import type { Message } from '../text/message'

/** Once unzipped. */
export const MAX_LOG_BYTES = 20 * 2 ** 20
export const MAX_NAME_LENGTH = 100
export const MAX_OWN_NAMES = 50

export const SITES = ['tenhou', 'mahjong-soul', 'unknown'] as const
export type Site = (typeof SITES)[number]

/** On self-draw, `from` is the winner. */
export interface LoggedWin {
  seat: Seat
  from: Seat
  request: ScoreRequest & { rules: Rules }
  score: Score
  /** The log paid it otherwise, and no rules explain that. It is not asked as a question. */
  disputed: boolean
}

export interface Ending {
  wins: LoggedWin[]
  draw: DrawCause | null
  /** As the engine works them out, without riichi deposits. */
  changes: number[]
  scores: number[]
  /** The log's own changes, where no rules explain them. */
  recorded: number[] | null
}

/** Why a discard was not called a mistake, although another was clearly faster. */
export type Excuse =
  | 'fold'
  | 'far-under-threat'
  | 'safer'
  | 'ready-for-the-draw'
  | 'too-late'
  | 'dora'
  | 'value-pair'
  | 'safe-tile'
  | 'flush'
  | 'yaku'
  | 'usual-form'
  | 'weak-shape'
  | 'outlook'

/** One of a player's discards. */
export interface MoveIndex {
  /** Indexes into the game's rounds, and into that round's moves. */
  round: number
  move: number
}

export interface Choice extends Prospect {
  tile: Tile
  /** Null for a hand at 3-shanten or worse, where the outlook is not run. */
  outlook: { win: number; expectedPoints: number } | null
}

export interface GameMistake extends MoveIndex {
  turn: number
  position: HandQuestion
  /** The same position, with all that the outlook took into account. */
  study: OutlookRequest
  table: TableText
  indicators: Tile[]
  played: Choice
  better: Choice
  /** Where a step was lost, all the useful tiles of the better discard. */
  tilesLost: number
  pointsLost: number | null
  /** Themes of the `discard` drill. */
  themes: string[]
  /** Whether that drill, which grades speed alone, takes the better discard as best. */
  drillable: boolean
}

export interface GameReview {
  discards: number
  /** The costliest first. */
  mistakes: GameMistake[]
  excused: (MoveIndex & { excuse: Excuse })[]
}

export interface ThemeCost {
  theme: string
  mistakes: number
  tilesLost: number
  pointsLost: number
}

export interface GameSummary {
  id: string
  title: string
  /** The name of the file, or empty for pasted text. */
  source: string
  names: string[]
  /** After the last round. */
  scores: number[]
  /** The log stops before the game does, so its scores give no places. */
  cutShort: boolean
  rounds: number
  /** Which player is "me", where that is known. */
  seat: Seat | null
  /** Null until the game has been reviewed. */
  mistakes: number | null
}

export interface GamesOverview {
  /** The first of `total`. */
  games: GameSummary[]
  total: number
  reviewed: number
  /** Games in which "me" is known, and which are not yet reviewed. */
  awaiting: number
  themes: ThemeCost[]
}

export interface OpenGame extends GameSummary {
  outline: (RoundName & { ending: Ending })[]
  /** Its own rules, and what its log lacks or gets wrong. */
  notes: Message[]
}

interface ShownSeat {
  wind: Wind
  score: number
  riichi: boolean
  /** With the tile just drawn. */
  hand: Hand
  pond: PondTile[]
}

export type StepAction =
  | { type: 'discard'; seat: Seat; tile: Tile; riichi: boolean; drew: Tile | null }
  | { type: 'call' | 'quad'; seat: Seat; tiles: Tile[] }
  | { type: 'end' }

/** The table just after an action or, for a discard of the player under review, just before it. */
export interface Step {
  move: number
  action: StepAction
  seats: ShownSeat[]
  indicators: Tile[]
  wall: number
  sticks: number
  /** For a discard of the player under review. `threats` are those in riichi or with three sets called. */
  decision?: Pick<GameMistake, 'position' | 'study' | 'table'> & {
    forced: boolean
    threats: { seat: Seat; safety: TileSafety[] }[]
  }
}

export interface ImportReport {
  added: number
  /** Games that were there already. */
  known: number
  /** The game to open, where the import held just one. */
  only: string | null
  cancelled: boolean
  /** A note without a code is a warning: its games were read. */
  notes: ({ source: string } & Message & Partial<Pick<Failure, 'code'>>)[]
}
