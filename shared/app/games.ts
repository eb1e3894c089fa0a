/** A player's own games, as the screens and the command show them. */
import type { Lapse, MoveExplanation } from '../drills/decisions'
import type { ReadyMade } from '../drills/question'
import type { Verdict } from '../drills/spec'
import type { TableText } from '../drills/table'
import type { NamedMove } from '../mahjong/coach'
import type { PondTile } from '../mahjong/defence'
import { SEATS, type DrawCause, type RoundName, type Seat } from '../mahjong/game'
import type { Hand } from '../mahjong/hand'
import type { ScoreRequest } from '../mahjong/riichi/request'
import type { Score } from '../mahjong/riichi/score'
import type { Rules } from '../mahjong/rules'
import type { Standing } from '../mahjong/standing'
import type { Tile, Wind } from '../mahjong/tiles'
import type { Failure } from '../result'
import type { Message } from '../text/message'
import type { Day } from './days'
import type { DecisionSort, HabitCost } from './habits'

/** Once unzipped. */
export const MAX_LOG_BYTES = 20 * 2 ** 20
export const MAX_NAME_LENGTH = 100
export const MAX_OWN_NAMES = 50

export const SITES = ['tenhou', 'mahjong-soul', 'unknown'] as const
export type Site = (typeof SITES)[number]

/** The coach is for four players. A game of three is replayed, and its wins are asked, but no decision is judged. */
export const isCoached = ({ names }: { names: string[] }): boolean => names.length === SEATS.length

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

export interface MoveIndex {
  /** Indexes into the game's rounds, and into that round's moves. */
  round: number
  move: number
}

export interface DealIn {
  tile: Tile
  /** With honba. */
  paid: number
  /** Its chance of dealing in to anyone, by what the player could see. */
  risk: number
  /** The few safest of the tiles held that were clearly safer. */
  safer: { tile: Tile; risk: number }[]
}

/** A choice that fell short of the best, a deal-in, or both. */
export interface KeyMoment extends MoveIndex {
  turn: number
  hand: Hand
  /** The discard that the player could call. */
  offered: Tile | null
  played: NamedMove
  /** Null for a deal-in that was no mistake. */
  shortfall: { verdict: Verdict; lapse: Lapse; loss: number; best: NamedMove } | null
  /** The rule that speaks for the best choice, or why the deal-in was no mistake. */
  reason: Message
  dealIn: DealIn | null
  /** The move at which the player chose this. For a deal-in in riichi, it is the declaration. */
  decidedAt: number | null
}

/** In how many rounds the player did each of these. */
type Fares = Record<'wins' | 'dealIns' | 'riichi' | 'calls', number>

export interface Tally extends Fares {
  rounds: number
  decisions: number
  /** The costliest first. */
  habits: HabitCost[]
}

export interface GameReview {
  /** The mistakes, the costliest first, and then the other deal-ins. */
  moments: KeyMoment[]
  /** The few costliest choices that were close. They count toward no habit. */
  debatable: KeyMoment[]
  tally: Tally
}

export interface StudiedDecision {
  table: TableText
  played: Omit<MoveExplanation, 'revealed'>
  guessed: Omit<MoveExplanation, 'revealed'> | null
  /** With what was played, which Review shows as the first answer. */
  question: ReadyMade & { answer?: unknown }
}

/** Habits are judged on this many of the latest games. */
export const RECENT_GAMES = 30

/** Mortal's shares of rounds against akochan, as Mortal's documentation gives them. */
export const STRONG_PLAY: Fares = { wins: 0.21, dealIns: 0.11, riichi: 0.19, calls: 0.29 }

/** Over the player's reviewed games. */
export interface AcrossGames {
  games: number
  rounds: number
  /** How many whole games ended in each place, from first. */
  places: number[]
  /** As shares of the rounds. */
  rates: Fares
  /** In the recent games, the costliest first. */
  habits: HabitCost[]
  /** Runs of games, the oldest first: the day of the last, and the expected points lost in a game. */
  trend: { day: Day; games: number; lost: Record<DecisionSort, number> }[]
}

export interface GameSummary {
  id: string
  title: string
  /** The name of the file, or empty for pasted text. */
  source: string
  /** When it was played or, if neither the log nor its name says, imported. */
  day: Day
  isDayOfImport: boolean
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
  /** Games in which "me" is known, and which are not yet reviewed. */
  awaiting: number
  /** Null until a game has been reviewed. */
  across: AcrossGames | null
}

export interface OpenGame extends GameSummary {
  outline: (RoundName & { startingScores: number[]; ending: Ending })[]
  /** Where its last round began, and who dealt it. Null if the game ended before the last round of its length. */
  lastRound: { standing: Standing; dealer: Seat } | null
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
  | { type: 'discard'; seat: Seat; tile: Tile; riichi: boolean }
  | { type: 'call' | 'quad'; seat: Seat; tiles: Tile[] }
  | { type: 'north' | 'abort'; seat: Seat }
  | { type: 'end' }

/** The table just after an action or, on a turn of the player under review, just before it. */
export interface Step {
  move: number
  action: StepAction
  /** After a call, the player has drawn nothing. */
  ownTurn: { drew: Tile | null } | null
  /** The exact keys of that player's actions, where there is a decision to make. */
  choices: string[]
  seats: ShownSeat[]
  indicators: Tile[]
  wall: number
  sticks: number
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
