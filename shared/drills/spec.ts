/** What both sides know of a drill. */
import { z } from 'zod'

export const LEVELS = [1, 2, 3, 4, 5] as const
export const levelSchema = z.literal(LEVELS)
export type Level = z.infer<typeof levelSchema>

export const SUBJECTS = { discards: 'Discards', waits: 'Waits and jokers', scoring: 'Scoring' } as const
export type Subject = keyof typeof SUBJECTS

/** From no loss to the greatest. */
export const VERDICTS = ['best', 'close', 'mistake', 'blunder'] as const
export type Verdict = (typeof VERDICTS)[number]

export interface Grade {
  verdict: Verdict
  /** How much was lost, from 0 to 1, so that mistakes of any drill can be ranked together. */
  cost: number
}

export interface DrillSpec {
  title: string
  subject: Subject
  blurb: string
  /** What makes each level hard. */
  levels: Record<Level, string>
  /** Labels by theme id. Ids are stored, so they never change. */
  themes: Record<string, string>
  /** For a drill whose questions follow on: what a run of them is called, and how many questions it counts as. */
  round?: { name: string; questions: number }
  /**
   * All that the answer depends on. It is stored as it was asked. Whatever would give the answer away goes in an
   * optional `secret` field, which the renderer does not get.
   */
  question: z.ZodType
  answer: z.ZodType
  /** Only a type: explanations are worked out afresh, never stored. */
  explanation: z.ZodType
}
