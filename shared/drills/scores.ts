/** The drills on the sums of a real table: what a player needs, and settling a round. */
import { z } from 'zod'
import { bySeatSchema, LIABLE_YAKU, SEATS, seatSchema, type FinalResult, type Seat } from '../mahjong/game'
import type { Payments, Payout } from '../mahjong/points'
import { ownStandingSchema, standingSchema, type Aftermath, type HandValue } from '../mahjong/standing'
import type { Kind } from '../mahjong/tiles'
import { SCORED_VARIANTS } from '../mahjong/variant'
import { MAX_CALL_LENGTH, MAX_PAYMENT_LENGTH } from '../notation/answers'
import type { DrillSpec } from './spec'

const typed = z.string().max(MAX_CALL_LENGTH)

/** On a discard from whichever player, on one from the rival, or by self-draw. */
export const WAYS = ['anyone', 'rival', 'self-draw'] as const
export type Way = (typeof WAYS)[number]

export type Enough = 'yes' | 'riichi' | 'no'

/** A hand can have no more waits in a question, or its answer would not fit the panel. */
export const MOST_WAITS = 2

const needsQuestionSchema = ownStandingSchema.extend({
  place: z.int().min(1).max(3),
  /** Who holds that place. It is stored, since the renderer knows no rules. */
  rival: seatSchema,
  asks: z.union([
    z.strictObject({ way: z.enum(WAYS) }),
    /** A ready hand, its dora indicators and its waits. */
    z.strictObject({ hand: z.string(), dora: z.string(), waits: z.string() }),
  ]),
})
export type NeedsQuestion = z.infer<typeof needsQuestionSchema>

/** How a win moves the gap to one opponent, by who pays what. */
export type Swing = 'discard' | 'direct' | 'self-draw' | 'against-dealer' | 'as-dealer'

/** The table method for one way of winning. All its figures are points of the gap. */
export interface Method {
  /** The one whom the smallest win only just passes. */
  opponent: Seat
  swing: Swing
  gap: number
  /** A tie with that opponent would not do. */
  losesTie: boolean
  sticks: number
  honba: number
  /** What the hand itself must move. */
  left: number
  /** Each with how far it moves the gap. `smallest` is null where not even a yakuman would do. */
  smallest: (HandValue & { moves: number }) | null
  smaller: (HandValue & { moves: number }) | null
}

/** What a wrong answer would have been right for. The last three say only how it compares. */
export type NeedsSlip =
  | 'no-sticks'
  | 'no-honba'
  | 'honba-once'
  | 'not-halved'
  | 'halved'
  | 'own-gain'
  | 'dealer-share'
  | 'tie'
  | 'third-player'
  | 'no-such-win'
  | 'more'
  | 'short'

export interface SmallestExplanation {
  method: Method
  after: Aftermath
  given: Payments
  slip: NeedsSlip | null
}

export interface WaitCell {
  wait: Kind
  way: Way
  /** Without riichi and with it. Null for a win that has no yaku, or a riichi that cannot be declared. */
  quiet: Payout | null
  declared: Payout | null
  enough: Enough
  given: Enough
}

export interface HandExplanation {
  methods: Record<Way, Method>
  cells: WaitCell[]
  slip: 'no-yaku' | 'self-draw-han' | 'no-sticks' | 'no-honba' | null
}

export const needsSpec = {
  subject: 'scoring',
  game: 'riichi',
  variants: SCORED_VARIANTS,
  themes: [
    'third-player',
    'ties',
    'needs-riichi',
    'ready-hand',
    'dealer-share',
    'honba-and-sticks',
    'self-draw',
    'direct-hit',
    'from-anyone',
  ],
  question: needsQuestionSchema,
  /** As typed: one payment or, for a ready hand, a word for each way of winning on each wait. */
  answer: z.union([
    z.strictObject({ payment: z.string().max(MAX_PAYMENT_LENGTH) }),
    z.strictObject({ enough: z.array(typed).max(MOST_WAITS * WAYS.length) }),
  ]),
  explanation: z.custom<SmallestExplanation | HandExplanation>(),
} as const satisfies DrillSpec

const seats = z.array(seatSchema).max(SEATS.length)

const claimSchema = z.union([
  z.strictObject({ seat: seatSchema, han: z.int().min(1).max(12), fu: z.int() }),
  /** `fedBy` gave the set that made the yakuman certain. */
  z.strictObject({ seat: seatSchema, yakuman: z.enum(LIABLE_YAKU), fedBy: seatSchema }),
])
export type Claim = z.infer<typeof claimSchema>

/** A round and how it ended. */
export const endedSchema = standingSchema.extend({
  /** Those who declared it in this round. Their sticks are among the table's. */
  riichi: seats,
  /** On self-draw, `from` is the winner. */
  ending: z.union([
    z.strictObject({ from: seatSchema, claims: z.array(claimSchema).min(1).max(2) }),
    z.strictObject({ ready: seats }),
  ]),
})
export type Ended = z.infer<typeof endedSchema>

const settleQuestionSchema = endedSchema.extend({
  /** The game ends with this round, so its final results are asked. */
  isLast: z.boolean(),
})
export type SettleQuestion = z.infer<typeof settleQuestionSchema>

export type SettleSlip =
  | 'no-honba'
  | 'honba-each'
  | 'no-sticks'
  | 'sticks-at-draw'
  | 'other-seat'
  | 'each-pays-all'
  | 'thousand-each'
  | 'other-winners'
  | 'no-liability'
  | 'liable'
  | 'no-uma'
  | 'no-oka'
  | 'other-tie'
  | 'leftover-sticks'
  | 'last-round'

export interface SettleExplanation {
  /** By seat: what the hands or the draw pay, and what honba and sticks add. */
  parts: Record<'hands' | 'honba' | 'sticks', number[]>
  changes: number[]
  scores: number[]
  /** One of these two is set. */
  next: { dealer: Seat; honba: number; sticks: number } | null
  results: FinalResult[] | null
  /** The seats whose sum was wrong, and whether the next dealer and the honba were. */
  wrong: { seats: Seat[]; dealer: boolean; honba: boolean }
  slip: SettleSlip | null
}

export const settleSpec = {
  subject: 'scoring',
  game: 'riichi',
  variants: SCORED_VARIANTS,
  themes: [
    'ties',
    'final-result',
    'liability',
    'two-winners',
    'draws',
    'honba-and-sticks',
    'self-draw',
    'on-a-discard',
  ],
  question: settleQuestionSchema,
  /** As typed. `sums` are by seat: the changes, or the final results. The others are read only if the game goes on. */
  answer: z.strictObject({
    sums: bySeatSchema(typed),
    dealer: typed.optional(),
    honba: typed.optional(),
  }),
  explanation: z.custom<SettleExplanation>(),
} as const satisfies DrillSpec
