/** The drills that ask for a decision at a real table, which the coach grades. */
import { z } from 'zod'
import type { Advice, Danger, Option } from '../mahjong/coach'
import { lastRoundOf } from '../mahjong/game'
import type { Message } from '../text/message'
import type { DrillSpec, Verdict } from './spec'
import { hiddenHandsSchema, tableSchema, type RevealedHand, type TableText } from './table'

export type DecisionKind = 'push-fold' | 'riichi' | 'call'

/** The two sides of each drill's question. */
export type Plan = 'push' | 'fold' | 'riichi' | 'quiet' | 'call' | 'pass'

/** The ways in which a choice can fall short of the best. `unsafe` is a riskier tile than one that keeps the hand as near. */
export type Lapse =
  | 'push'
  | 'unsafe'
  | 'fold'
  | 'riichi'
  | 'quiet'
  | 'call'
  | 'pass'
  | 'otherCall'
  | 'quad'
  | 'noQuad'
  | 'abort'
  | 'noAbort'
  | 'step'
  | 'narrow'
  | 'seen'
  | 'value'

const decisionQuestionSchema = z.strictObject({
  table: tableSchema,
  /** The opponents' hands. They play no part in the grade. */
  secret: hiddenHandsSchema.optional(),
})
export type DecisionQuestion = z.infer<typeof decisionQuestionSchema>

/** An action by its key, such as `5m`, `riichi 5m`, `chi 46m`, `pon`, `kan 5m` or `pass`. */
const actionAnswerSchema = z.strictObject({ action: z.string() })

/** In the last two rounds the coach weighs placement. */
export const isNearTheEnd = ({ number, game }: Pick<TableText, 'number' | 'game'>): boolean =>
  number >= lastRoundOf(game) - 1

/** A fold that still wins this often has not given the hand up for good. */
export const SOME_HOPE = 0.08

export interface GradedOption extends Option {
  verdict: Verdict
}

export interface JudgedOption extends GradedOption {
  plan: Plan
}

export interface Reasoning {
  /** The rule to take to the next table. */
  reason: Message
  /** What makes it apply to this hand. */
  grounds: Message[]
}

export interface DecisionExplanation extends Reasoning {
  /** Every answer, the best first. */
  options: JudgedOption[]
  /** The natural way to follow the other plan, where there is one. */
  rival: JudgedOption | null
  chosen: JudgedOption
  /** Set in the last two rounds. `byPoints` is the plan that points alone would choose, where that is another. */
  placement: { place: number; byPoints: Plan | null } | null
  revealed: RevealedHand[]
}

export interface MoveExplanation extends Reasoning {
  /** Every legal action, the best first. */
  options: GradedOption[]
  /** An index into them. */
  chosen: number
  /** What the reason warns against: the choice or, if that is right, the nearest one that is not. */
  lapse: Lapse | null
  dangers: Danger[]
  placement: (Advice['placement'] & { place: number }) | null
  revealed: RevealedHand[]
}

const decisionSpec = {
  subject: 'decisions',
  game: 'riichi',
  question: decisionQuestionSchema,
  answer: actionAnswerSchema,
  explanation: z.custom<DecisionExplanation>(),
} as const

// A theme says what sort of table it is, and not what the answer is, so that practising one gives nothing away.

export const pushFoldSpec = {
  ...decisionSpec,
  themes: ['two-threats', 'last-rounds', 'last-draws', 'dealer-threat', 'ready-hand', 'unready-hand'],
} as const satisfies DrillSpec

export const riichiSpec = {
  ...decisionSpec,
  themes: ['against-riichi', 'last-rounds', 'last-draws', 'good-wait', 'poor-wait'],
} as const satisfies DrillSpec

export const callSpec = {
  ...decisionSpec,
  themes: ['against-riichi', 'last-rounds', 'last-draws', 'open-hand', 'triplets', 'sequences'],
  /** `calls` has the key of each call that the hand can make, since the renderer knows no rules. */
  question: decisionQuestionSchema.extend({ calls: z.array(z.string()) }),
} as const satisfies DrillSpec

export const moveSpec = {
  ...decisionSpec,
  fromGames: true,
  themes: ['own-turn', 'on-offer'],
  /** `moves` has the exact key of each legal action. An answer is one of them. */
  question: decisionQuestionSchema.extend({ moves: z.array(z.string()) }),
  explanation: z.custom<MoveExplanation>(),
} as const satisfies DrillSpec
