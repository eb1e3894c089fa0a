/** The seats at a table, and the rules by which each preset plays a round and ends a game. */
import { z } from 'zod'
import type { YakuId } from './riichi/yaku'
import type { PresetId } from './rules'
import { WINDS, type Wind } from './tiles'

/** A player's place at the table, from 0, which stays the same while the winds go round. */
export type Seat = number
export const SEATS: readonly Seat[] = [0, 1, 2, 3]
export const seatSchema = z.int().min(0).max(3)

export const FEWEST_SEATS = 3

/** A list with an item for each seat, of three or four. */
export const bySeatSchema = <Item extends z.ZodType>(item: Item) =>
  z.array(item).min(FEWEST_SEATS).max(SEATS.length)

/** The seats of a list that has an item for each. */
export const seatsIn = (bySeat: readonly unknown[]): Seat[] => [...bySeat.keys()]

export const seatAfter = (seat: Seat, steps = 1, seats = SEATS.length): Seat => (seat + steps) % seats

/** A round's number is 4 x its wind + its dealer's place, so three players go from 2, which is East 3, to 4. */
export const ROUNDS_A_WIND = 4

/** What a round is called by. A `number` of 0 is East 1. */
export interface RoundName {
  number: number
  honba: number
}

export type DrawCause =
  | 'exhausted'
  | 'nagashi-mangan'
  | 'nine-terminals'
  | 'four-winds'
  | 'four-riichi'
  | 'four-quads'
  | 'three-wins'

/** The yakuman for which a player who fed the deciding set can be liable. */
export const LIABLE_YAKU = ['daisangen', 'daisuushii', 'suukantsu'] as const satisfies YakuId[]
export type LiableYaku = (typeof LIABLE_YAKU)[number]

/** They stand apart from the `Rules` of scoring, which stored questions hold. */
export interface GameRules {
  /** The winds that are played: 2 is East and South. */
  winds: number
  startingScore: number
  /** Results are counted from this score. What all the players lack of it at the start is the oka. */
  countedFrom: number
  /** By place, in points. It has an item for each seat. */
  uma: number[]
  /** Otherwise a tie goes to the player who sat nearer to the first dealer. */
  sharesTies: boolean
  endsBelowZero: boolean
  /** With a goal, play goes into one more wind until someone has it, and the last dealer stops once first with it. */
  goal: number | null
  leftoverSticks: 'first-place' | 'nobody'
  /** With `both`, the nearer winner takes the honba and the sticks. With `each`, both get honba and their own stick. */
  twoWinners: 'both' | 'each' | 'nearer'
  threeWinnersAbort: boolean
  /** Nine terminals, four winds, four riichi and four quads. */
  abortiveDraws: boolean
  nagashiMangan: boolean
  /** What those who are not ready at an exhaustive draw pay, in all. */
  notReadyPayment: number
  liableFor: LiableYaku[]
  liabilityCovers: 'hand' | 'yakuman'
  /** Who pays the honba when a third player deals into a hand for which another is liable. */
  liabilityHonba: 'liable' | 'discarder'
  riichiNeedsStick: boolean
  /** The fewest tiles left in the wall with which riichi may be declared. */
  riichiNeedsTiles: number
  /** `late` is at the discard, or before the next replacement tile. */
  openQuadIndicator: 'at-once' | 'late'
  orphansRobConcealedQuad: boolean
}

const count = z.int().min(0)

/** Every rule is decided, so that a question stays as it was asked when a preset changes. */
export const gameRulesSchema = z.strictObject({
  winds: z.int().min(1).max(4),
  startingScore: count,
  countedFrom: count,
  uma: bySeatSchema(z.int()),
  sharesTies: z.boolean(),
  endsBelowZero: z.boolean(),
  goal: count.nullable(),
  leftoverSticks: z.enum(['first-place', 'nobody']),
  twoWinners: z.enum(['both', 'each', 'nearer']),
  threeWinnersAbort: z.boolean(),
  abortiveDraws: z.boolean(),
  nagashiMangan: z.boolean(),
  notReadyPayment: count,
  liableFor: z.array(z.enum(LIABLE_YAKU)),
  liabilityCovers: z.enum(['hand', 'yakuman']),
  liabilityHonba: z.enum(['liable', 'discarder']),
  riichiNeedsStick: z.boolean(),
  riichiNeedsTiles: count,
  openQuadIndicator: z.enum(['at-once', 'late']),
  orphansRobConcealedQuad: z.boolean(),
}) satisfies z.ZodType<GameRules>

const TENHOU: GameRules = {
  winds: 2,
  startingScore: 25_000,
  countedFrom: 30_000,
  uma: [20_000, 10_000, -10_000, -20_000],
  sharesTies: false,
  endsBelowZero: true,
  goal: 30_000,
  leftoverSticks: 'first-place',
  twoWinners: 'both',
  threeWinnersAbort: true,
  abortiveDraws: true,
  nagashiMangan: true,
  notReadyPayment: 3000,
  liableFor: ['daisangen', 'daisuushii'],
  liabilityCovers: 'hand',
  liabilityHonba: 'liable',
  riichiNeedsStick: true,
  riichiNeedsTiles: 4,
  openQuadIndicator: 'late',
  orphansRobConcealedQuad: false,
}

const M_LEAGUE: GameRules = {
  ...TENHOU,
  uma: [30_000, 10_000, -10_000, -30_000],
  sharesTies: true,
  endsBelowZero: false,
  goal: null,
  twoWinners: 'nearer',
  threeWinnersAbort: false,
  abortiveDraws: false,
  nagashiMangan: false,
  liableFor: ['daisangen', 'daisuushii', 'suukantsu'],
  liabilityCovers: 'yakuman',
  riichiNeedsStick: false,
  riichiNeedsTiles: 1,
  openQuadIndicator: 'at-once',
}

const SMALL_UMA = [15_000, 5000, -5000, -15_000]

const WRC: GameRules = {
  ...M_LEAGUE,
  startingScore: 30_000,
  uma: SMALL_UMA,
  leftoverSticks: 'nobody',
  liabilityHonba: 'discarder',
  riichiNeedsTiles: 0,
}

const EMA: GameRules = {
  ...WRC,
  leftoverSticks: 'first-place',
  twoWinners: 'each',
  liableFor: TENHOU.liableFor,
  orphansRobConcealedQuad: true,
}

const MAHJONG_SOUL: GameRules = {
  ...TENHOU,
  countedFrom: 25_000,
  uma: SMALL_UMA,
  threeWinnersAbort: false,
  liabilityCovers: 'yakuman',
  orphansRobConcealedQuad: true,
}

const THREE_SEATS = { startingScore: 35_000, goal: 40_000, notReadyPayment: 2000 }

export const GAME_RULES: Record<PresetId, GameRules> = {
  tenhou: TENHOU,
  'mahjong-soul': MAHJONG_SOUL,
  'm-league': M_LEAGUE,
  'ema-2025': EMA,
  'ema-2016': EMA,
  'wrc-2025': WRC,
  'tenhou-three': { ...TENHOU, ...THREE_SEATS, countedFrom: 40_000, uma: [20_000, 0, -20_000] },
  'mahjong-soul-three': { ...MAHJONG_SOUL, ...THREE_SEATS, countedFrom: 35_000, uma: [15_000, 0, -15_000] },
}

/** The numbers of a game's rounds, without the extra wind that a goal may add. */
export const roundsOf = ({ winds, uma }: GameRules): number[] =>
  [...Array(winds * ROUNDS_A_WIND).keys()].filter((number) => number % ROUNDS_A_WIND < uma.length)

export const lastRoundOf = ({ winds, uma }: GameRules): number => (winds - 1) * ROUNDS_A_WIND + uma.length - 1

export const roundWindOf = ({ number }: Pick<RoundName, 'number'>): Wind =>
  WINDS[Math.floor(number / ROUNDS_A_WIND) % WINDS.length]!

export interface FinalResult {
  /** With the sticks that were left on the table. */
  score: number
  /** From 1. Players who share a tie have the same. */
  place: number
  uma: number
  oka: number
  /** The score less what it is counted from, with uma and oka. */
  points: number
}

/** From 1. Of equal scores, the earlier seat is ahead. */
export const placeAmong = (scores: number[], seat: Seat): number =>
  1 + scores.filter((score, other) => (score - scores[seat]! || seat - other) > 0).length
