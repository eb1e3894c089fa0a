/** The drills that score a win. */
import { z } from 'zod'
import { flowersRequestSchema, type FlowerScore } from '../mahjong/flowers/score'
import type { Payments, Payout } from '../mahjong/points'
import { scoreRequestSchema } from '../mahjong/riichi/request'
import type { ExplainedWin, FuReason } from '../mahjong/riichi/score'
import { YAKU_IDS, type DoraId, type YakuId } from '../mahjong/riichi/yaku'
import { rulesSchema } from '../mahjong/rules'
import { SCORED_VARIANTS } from '../mahjong/variant'
import { MAX_CALL_LENGTH, MAX_PAYMENT_LENGTH, type PaymentSlip } from '../notation/answers'
import type { DrillSpec } from './spec'

/** A `score` request with every rule decided. */
export const winQuestionSchema = scoreRequestSchema.extend({ rules: rulesSchema })
export type WinQuestion = z.infer<typeof winQuestionSchema>

/** A count as it was typed. */
export const callSchema = z.string().max(MAX_CALL_LENGTH)

/** What a wrong count would have been right for. `left-out` lists each item that alone explains it. */
export type HanSlip =
  | { type: 'other-reading' | 'as-closed' | 'no-dora' | 'missed-yakuman' | 'no-yakuman' }
  | { type: 'left-out'; ids: (YakuId | DoraId)[] }

export type FuSlip =
  | {
      type:
        | 'other-reading'
        | 'not-a-limit'
        | 'seven-pairs'
        | 'open-minimum'
        | 'pinfu-self-draw'
        | 'rounding'
        | 'discard-triplet'
        | 'double-wind-pair'
        | 'not-doubled'
        | 'not-closed-discard'
        | 'no-base'
        | 'rounded-down'
        | 'sum'
    }
  | { type: 'left-out'; reasons: FuReason[] }

export const HAND_THEMES = [
  'closed-hands',
  'open-hands',
  'seven-pairs',
  'two-readings',
  'discard-triplet',
] as const

export const HAN_THEMES = ['dora', 'value-tiles', 'less-when-open', 'rare-yaku', 'yakuman'] as const

export const FU_THEMES = [
  'narrow-wait',
  'value-pair',
  'double-wind-pair',
  'quads',
  'pinfu-self-draw',
  'open-30',
  'high-fu',
] as const

const PAYMENT_THEMES = ['dealer', 'limit-hands', 'edge-of-mangan', 'honba'] as const

export const WIN_THEMES = [...HAND_THEMES, ...HAN_THEMES, ...FU_THEMES, ...PAYMENT_THEMES] as const
export type WinTheme = (typeof WIN_THEMES)[number]

export interface PointsExplanation {
  payout: Payout
  /** The answer, as it was read. */
  given: Payments
  /** The likely reason for a wrong answer, where one is plain. */
  slip: PaymentSlip | null
}

export const pointsSpec = {
  subject: 'scoring',
  game: 'riichi',
  variants: SCORED_VARIANTS,
  themes: [
    'on-a-discard',
    'self-draw',
    'dealer',
    'limit-hands',
    'edge-of-mangan',
    'low-fu',
    'high-fu',
    'honba',
  ],
  question: z.strictObject({
    han: z.int(),
    fu: z.int(),
    dealer: z.boolean(),
    tsumo: z.boolean(),
    honba: z.int(),
    rules: rulesSchema,
  }),
  answer: z.strictObject({ payment: z.string().max(MAX_PAYMENT_LENGTH) }),
  explanation: z.custom<PointsExplanation>(),
} as const satisfies DrillSpec

/** A yaku that was named and does not count. `unmet`: the hand is simply not what the yaku needs. */
export type FalseYaku = { id: YakuId } & (
  | { reason: 'open-hand' | 'rules' | 'other-reading' | 'has-fu' | 'discard-triplet' | 'unmet' }
  | { reason: 'replaced'; by: YakuId }
)

export interface YakuExplanation extends ExplainedWin {
  missed: YakuId[]
  wrong: FalseYaku[]
  isHanRight: boolean
  hanSlip: HanSlip | null
}

export const yakuSpec = {
  subject: 'scoring',
  game: 'riichi',
  variants: SCORED_VARIANTS,
  themes: [...HAND_THEMES, ...HAN_THEMES],
  question: winQuestionSchema,
  answer: z.strictObject({ yaku: z.array(z.enum(YAKU_IDS)).max(YAKU_IDS.length), han: callSchema }),
  explanation: z.custom<YakuExplanation>(),
} as const satisfies DrillSpec

const GROUPS = 5

/** A group's own fu by its index, the fu for the wait, or the fu for the way of winning. */
export type FuPart = number | 'wait' | 'win'

/** In the order that they are asked. With the 20 of any win, they make up the total. */
export const FU_PARTS: FuPart[] = [...Array(GROUPS).keys(), 'wait', 'win']

export interface FuExplanation extends ExplainedWin {
  wrongParts: { part: FuPart; given: number; fu: number }[]
  isTotalRight: boolean
  slip: FuSlip | null
}

export const fuSpec = {
  subject: 'scoring',
  game: 'riichi',
  variants: SCORED_VARIANTS,
  themes: [...HAND_THEMES, ...FU_THEMES],
  question: winQuestionSchema.extend({
    /** Given where the fu is asked group by group: each in notation, and which the winning tile finished. */
    groups: z.strictObject({ tiles: z.array(z.string()).length(GROUPS), winning: z.int() }).optional(),
  }),
  /** As typed. An empty part is 0. */
  answer: z.strictObject({ fu: callSchema, parts: z.array(callSchema).length(FU_PARTS.length).optional() }),
  explanation: z.custom<FuExplanation>(),
} as const satisfies DrillSpec

/** In the order that a score is worked out. */
export const SCORE_STEPS = ['han', 'fu', 'payment'] as const
export type ScoreStep = (typeof SCORE_STEPS)[number]

export const scoreAsksSchema = z.array(z.enum(SCORE_STEPS)).min(1).max(SCORE_STEPS.length)

export interface ScoreExplanation extends ExplainedWin {
  /** The steps that were asked and answered wrongly, in order. */
  wrong: ScoreStep[]
  hanSlip: HanSlip | null
  fuSlip: FuSlip | null
  paymentSlip: PaymentSlip | null
  /** The payment is wrong only because the han or fu was. */
  paymentFollows: boolean
}

export const scoreSpec = {
  subject: 'scoring',
  game: 'riichi',
  variants: SCORED_VARIANTS,
  themes: WIN_THEMES,
  question: winQuestionSchema.extend({ asks: scoreAsksSchema }),
  /** As typed. Only the steps that were asked are read. */
  answer: z.strictObject({
    han: callSchema.optional(),
    fu: callSchema.optional(),
    payment: z.string().max(MAX_PAYMENT_LENGTH).optional(),
  }),
  explanation: z.custom<ScoreExplanation>(),
} as const satisfies DrillSpec

export type FlowerStep = 'flowers' | 'payer' | 'sum'

/** What a wrong sum would have been right for. */
export type SumSlip =
  | { type: 'own-count' | 'total' | 'no-price' | 'no-doubling' | 'no-ceiling' | 'added-multipliers' }
  | { type: 'left-out'; row: string }

export interface FlowersExplanation {
  score: FlowerScore
  /** In the order that they are worked out. */
  wrong: FlowerStep[]
  /** Indexes of the items, each of which alone explains a count that is too low. */
  leftOut: number[]
  slip: SumSlip | null
}

export const flowersSpec = {
  subject: 'scoring',
  game: 'flowers',
  themes: [
    'on-a-discard',
    'self-draw',
    'honour-sets',
    'kongs',
    'multipliers',
    'special-hands',
    'ceiling',
    'doublings',
  ],
  /** A `flowers` request with nothing left to a default, so that it keeps the table it was asked under. */
  question: flowersRequestSchema.required(),
  /** As typed. `sum` is what each payer owes. */
  answer: z.strictObject({ flowers: callSchema, payer: callSchema, sum: callSchema }),
  explanation: z.custom<FlowersExplanation>(),
} as const satisfies DrillSpec
