import { z } from 'zod'
import type { Arrangement } from '../mahjong/analysis'
import type { TileSafety, WaitKind } from '../mahjong/defence'
import { rulesSchema } from '../mahjong/rules'
import { WINDS, type Kind } from '../mahjong/tiles'
import { discardAnswerSchema } from './discards'
import type { DrillSpec } from './spec'

const pondSchema = z.strictObject({
  seat: z.enum(WINDS),
  /** In the order discarded. */
  tiles: z.string(),
  /** How many of them came after the riichi tile. */
  sinceRiichi: z.int().min(0),
})

const defenceQuestionSchema = z.strictObject({
  hand: z.string(),
  seat: z.enum(WINDS),
  /** The seat of the opponent in riichi. */
  riichi: z.enum(WINDS),
  /** All four, East first. Nobody has called. */
  ponds: z.array(pondSchema),
  indicator: z.string(),
  rules: rulesSchema,
  /** The opponent's hand. It plays no part in the grade. */
  secret: z.strictObject({ hand: z.string() }).optional(),
})
export type DefenceQuestion = z.infer<typeof defenceQuestionSchema>

export interface SafetyRow extends TileSafety {
  best: boolean
}

export interface DefenceExplanation {
  /** Every kind in the hand, the safest first. Among the others the order claims nothing. */
  table: SafetyRow[]
  chosen: SafetyRow
  best: SafetyRow
  /** What the chosen tile can lose to, and the best cannot. */
  extra: WaitKind[]
  /** The opponent's hand, finished with each of its waits. */
  revealed: { wait: Kind; finished: Arrangement }[]
}

export const defenceSpec = {
  subject: 'defence',
  game: 'riichi',
  themes: ['own-discard', 'passed', 'suji', 'wall', 'honours', 'counting-copies', 'close-rival'],
  question: defenceQuestionSchema,
  answer: discardAnswerSchema,
  explanation: z.custom<DefenceExplanation>(),
} as const satisfies DrillSpec
