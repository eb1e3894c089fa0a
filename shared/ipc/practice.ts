import { z } from 'zod'
import type { Asked, ExplainedAttempt } from '../question'
import { sessionPlanSchema, type SessionInfo } from '../session'
import type { CallTable } from './call'

export const PRACTICE_CALLS = {
  'session.start': { input: sessionPlanSchema, output: z.custom<SessionInfo>() },
  /** The question after `after`, or the first; null when there are no more. Asking twice gives the same one. */
  'session.next': {
    input: z.strictObject({ sessionId: z.string(), after: z.string().optional() }),
    output: z.custom<Asked | null>(),
  },
  /** The answer is on disk before this returns. Only the first answer to a question is recorded. */
  'session.answer': {
    input: z.strictObject({ questionId: z.string(), answer: z.unknown(), durationMs: z.int().min(0) }),
    output: z.custom<ExplainedAttempt>(),
  },
  /** The `secret` of a question that is being asked or was answered, if it has one. It is for copying alone. */
  'question.secret': { input: z.string(), output: z.unknown() },
  'attempt.explain': { input: z.string(), output: z.custom<ExplainedAttempt>() },
} satisfies CallTable
