import { z } from 'zod'
import type { Arrangement } from '../mahjong/analysis'
import type { TileSafety, WaitKind } from '../mahjong/defence'
import { rulesSchema } from '../mahjong/rules'
import { WINDS, type Kind, type Wind } from '../mahjong/tiles'
import { discardAnswerSchema } from './discards'
import type { DrillSpec } from './spec'
import { hiddenHandsSchema, tableSchema, type RevealedHand } from './table'

const pondSchema = z.strictObject({
  seat: z.enum(WINDS),
  /** In the order discarded, with those that were called away. */
  tiles: z.string(),
  /** How many of them came after the riichi tile. */
  sinceRiichi: z.int().min(0),
})

/** A question with a `table` takes the other fields from it, and they must agree. Without one, nobody has called. */
const defenceQuestionSchema = z.strictObject({
  hand: z.string(),
  seat: z.enum(WINDS),
  /** The seat of the first opponent in riichi. */
  riichi: z.enum(WINDS),
  /** All four, East first. */
  ponds: z.array(pondSchema),
  indicator: z.string(),
  rules: rulesSchema,
  table: tableSchema.optional(),
  /** Another opponent to defend against, who is in riichi too or has called. It needs a `table`. */
  second: z.enum(WINDS).optional(),
  /** `hand` is the one in riichi. They play no part in the grade. */
  secret: hiddenHandsSchema.partial().extend({ hand: z.string() }).optional(),
})
export type DefenceQuestion = z.infer<typeof defenceQuestionSchema>

/** One kind in the hand. Its lists go by threat, the first riichi first. */
export interface SafetyRow extends Pick<TileSafety, 'tile' | 'hidden'> {
  against: TileSafety[]
  /** The waits of every threat that are not ruled out. */
  open: WaitKind[]
  /** The coach's estimate of dealing in. A question without a table has none. */
  risks?: number[]
  best: boolean
}

export const riskOf = ({ risks }: Pick<SafetyRow, 'risks'>): number | undefined =>
  risks?.reduce((sum, risk) => sum + risk, 0)

export interface ShownThreat {
  wind: Wind
  inRiichi: boolean
  /** The tiles on whose discard they could win, each with the hand that it finishes. Absent if the hand is not known. */
  wins?: { wait: Kind; finished: Arrangement }[]
}

export interface DefenceExplanation {
  /** Every kind in the hand, the safest first. Without an estimate, the order of the others claims nothing. */
  rows: SafetyRow[]
  chosen: SafetyRow
  best: SafetyRow
  /** By threat: what the chosen tile can lose to, and the best cannot. */
  extra: WaitKind[][]
  threats: ShownThreat[]
  revealed: RevealedHand[]
}

export const defenceSpec = {
  subject: 'defence',
  game: 'riichi',
  themes: [
    'own-discard',
    'passed',
    'suji',
    'wall',
    'honours',
    'counting-copies',
    'close-rival',
    'open-hand',
    'two-riichi',
  ],
  question: defenceQuestionSchema,
  answer: discardAnswerSchema,
  explanation: z.custom<DefenceExplanation>(),
} as const satisfies DrillSpec
