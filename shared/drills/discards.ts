/** The drills that choose a discard for speed or value. */
import { z } from 'zod'
import type { Accepted, DiscardRow } from '../mahjong/analysis'
import { RULES_OF_THUMB, type BlockComparison, type RuleOfThumb } from '../mahjong/blocks'
import { outlookRequestSchema, type OutlookRow } from '../mahjong/outlook'
import type { Score } from '../mahjong/riichi/score'
import type { DoraId, YakuId } from '../mahjong/riichi/yaku'
import { rulesSchema } from '../mahjong/rules'
import type { Kind } from '../mahjong/tiles'
import { SCORED_VARIANTS, VARIANT_IDS, type Form } from '../mahjong/variant'
import { handQuestionSchema, pieceKeySchema } from './hands'
import type { DrillSpec } from './spec'

/** Useful tiles that one discard keeps and another does not, with the held tiles that they would join. */
export interface ShapeDraws {
  shape: Kind[]
  /** The form that they advance. Where several would do, the first of `FORMS`. */
  form: Form
  draws: Accepted[]
}

export interface DiscardExplanation {
  /** Set where the chosen discard counts as right without being the widest. */
  sound?: SoundDiscard
  /** Every distinct discard, the best first. */
  table: DiscardRow[]
  chosen: DiscardRow
  /** The best discard, and what it is compared with: the chosen one, or the runner-up if that was best. */
  best: DiscardRow
  rival: DiscardRow | null
  /** Both are empty where the two discards differ in shanten. */
  onlyBest: ShapeDraws[]
  onlyRival: ShapeDraws[]
  /** The form that the best discard leaves nearest. */
  form: Form
  /** The two discards in the hand's blocks. Null for a hand with jokers. */
  inBlocks: BlockComparison | null
  /** The rule of thumb that decides between them, if the counts confirm one. */
  rule: RuleOfThumb | null
}

/** A discard question does not say how many draws are to come, so the outlook judges it over this many. */
export const SOUND_DRAWS = 10

export type Lead = 'win' | 'expectedPoints'

/** A discard that loses on the count of useful tiles, and beats a widest one by the outlook. */
export interface SoundDiscard {
  own: OutlookRow
  widest: OutlookRow
  lead: Lead
  /** What it has more of, where that is known. */
  gains: Asset[]
}

export const discardAnswerSchema = z.strictObject({ discard: pieceKeySchema })
export type DiscardAnswer = z.infer<typeof discardAnswerSchema>

/** `overlapping-shapes` is for a hand that no rule decides. */
const SHAPE_THEMES = [
  ...RULES_OF_THUMB,
  'overlapping-shapes',
  'shape-with-a-pair',
  'double-closed',
  'three-sided',
  'beside-a-set',
  'perfect-hand',
  'long-suit',
] as const

export const discardSpec = {
  subject: 'discards',
  variants: VARIANT_IDS,
  themes: [...SHAPE_THEMES, 'called-sets'],
  question: handQuestionSchema,
  answer: discardAnswerSchema,
  explanation: z.custom<DiscardExplanation>(),
} as const satisfies DrillSpec

/** A player's share of the wall. */
export const TURNS = 18

/** One turn. `seen` is the player's own pond, in the order discarded. */
const playOutQuestionSchema = handQuestionSchema.extend({
  turn: z.int().min(1).max(TURNS),
  /** The tile or joker of `hand` that has just come. */
  drawn: z.string(),
  /** How many turns just before this one were plain, and played themselves. */
  unasked: z.int().min(1).optional(),
  /** The draws to come, in order, among which may be jokers. Without them, the turn stands alone. */
  secret: z.strictObject({ wall: z.string() }).optional(),
})
export type PlayOutQuestion = z.infer<typeof playOutQuestionSchema>

/** `red` says which of two fives leaves the hand. It has no part in the grade. */
const playOutAnswerSchema = discardAnswerSchema.extend({ red: z.literal(true).optional() })

export interface PlayOutEnd {
  turn: number
  /** Zero if the hand is ready. Otherwise the wall has ended. */
  shanten: number
}

export interface PlayOutExplanation extends DiscardExplanation {
  /** Set if no question follows this discard. */
  ending: PlayOutEnd | null
}

export const playOutSpec = {
  subject: 'discards',
  variants: VARIANT_IDS,
  themes: [...SHAPE_THEMES, 'jokers'],
  chainCountsAs: 5,
  plainUpTo: 3,
  question: playOutQuestionSchema,
  answer: playOutAnswerSchema,
  explanation: z.custom<PlayOutExplanation>(),
} as const satisfies DrillSpec

/** It is also a valid `outlook` request. */
const outlookQuestionSchema = outlookRequestSchema
  .pick({ hand: true, seen: true, ownDiscards: true, seat: true, round: true, dora: true, draws: true })
  .required({ seat: true, round: true, dora: true })
  .extend({ exchanges: z.literal(1), rules: rulesSchema })
export type OutlookQuestion = z.infer<typeof outlookQuestionSchema>

/** Where play for points goes after a discard. */
export interface Plan {
  row: OutlookRow
  /** Null where no win is possible. */
  wins: {
    chance: number
    /** What the average win pays, and the han that each yaku adds to it. */
    average: number
    han: Partial<Record<YakuId, number>>
    likeliest: Score
  } | null
}

/** Something that one discard has clearly more of than another. */
export type Asset =
  /** `shares`: of the wins after each of the two discards, how many have it. */
  | { on: 'yaku'; id: YakuId; shares: [own: number, other: number] }
  /** `tiles`: how many a win after each of the two discards holds, on average. */
  | { on: 'dora'; id: DoraId; tiles: [own: number, other: number] }
  /** `tiles`: how many win, on average, when the hand gets ready after each of the two discards. */
  | { on: 'wait'; tiles: [own: number, other: number] }
  /** More draws that widen the hand, which add more to its chance of winning. */
  | { on: 'growth' }

/** What is given and got by making the better of two discards. */
export interface Trade {
  better: Plan
  worse: Plan
  /** What the better one has more of, the weightiest first; and likewise the worse one. */
  gains: Asset[]
  losses: Asset[]
}

export interface OutlookExplanation {
  /** Every distinct discard, the best first. */
  table: OutlookRow[]
  chosen: OutlookRow
  /** The best discard against the chosen one or, if that was best, against the most tempting other. */
  trade: Trade
}

export const outlookSpec = {
  subject: 'discards',
  game: 'riichi',
  variants: SCORED_VARIANTS,
  themes: ['keeping-dora', 'keeping-yaku', 'final-wait', 'room-to-grow', 'speed-first', 'called-sets'],
  question: outlookQuestionSchema,
  answer: discardAnswerSchema,
  explanation: z.custom<OutlookExplanation>(),
} as const satisfies DrillSpec
