/** The calls of practice: sessions, Review, Progress, Today and Settings. */
import { z } from 'zod'
import { progressQuerySchema, type Progress, type Standings } from '../app/progress'
import {
  ITEM_CHANGES,
  MAX_NOTE_LENGTH,
  notebookQuerySchema,
  type ItemChange,
  type NotebookPage,
  type QueueSummary,
  type ReviewItem,
} from '../app/review'
import { sessionPlanSchema, type SessionCourse, type SessionInfo } from '../app/session'
import { settingsSchema } from '../app/settings'
import { studiedPositionSchema } from '../app/study'
import type { Today } from '../app/today'
import { readyMadeSchema, type Asked, type ExplainedAttempt } from '../drills/question'
import type { Message } from '../text/message'
import type { CallTable } from './call'

export const PRACTICE_CALLS = {
  'session.start': { input: sessionPlanSchema, output: z.custom<SessionInfo>() },
  /**
   * The question after `after`, or the first; null when there are no more. Asking twice gives the same one, unless
   * its item has left Review or its settings have changed.
   */
  'session.next': {
    input: z.strictObject({ sessionId: z.string(), after: z.string().optional() }),
    output: z.custom<Asked | null>(),
  },
  'session.course': { input: z.string(), output: z.custom<SessionCourse>() },
  /** Sentences that show a way in. Whatever is answered after them counts as a miss. */
  'session.hint': { input: z.string(), output: z.custom<Message[]>() },
  /** The answer is on disk before this returns. Only the first answer to a question is recorded. */
  'session.answer': {
    input: z.strictObject({ questionId: z.string(), answer: z.unknown(), durationMs: z.int().min(0) }),
    output: z.custom<ExplainedAttempt>(),
  },
  /** "I don't know". It is recorded as an answer is, and the attempt holds the solution. */
  'session.show': {
    input: z.strictObject({ questionId: z.string(), durationMs: z.int().min(0) }),
    output: z.custom<ExplainedAttempt>(),
  },
  /** Fails with the cause where a pasted question cannot be asked. */
  'question.check': { input: readyMadeSchema, output: z.null() },
  /** The `secret` of a question that is being asked or was answered, if it has one. It is for copying alone. */
  'question.secret': { input: z.string(), output: z.unknown() },
  'attempt.explain': { input: z.string(), output: z.custom<ExplainedAttempt>() },
} satisfies CallTable

export interface Added {
  item: ReviewItem
  /** False if the question was in the queue already. */
  isNew: boolean
  /** The changes that take a new addition back. None can make an item learned again. */
  undo?: ItemChange[]
}

export const REVIEW_CALLS = {
  'review.queue': { input: z.undefined(), output: z.custom<QueueSummary>() },
  'review.notebook': { input: notebookQuerySchema, output: z.custom<NotebookPage>() },
  /** The item's first answer with its explanation; or, if it has none, the solution. */
  'review.explain': { input: z.string(), output: z.custom<ExplainedAttempt>() },
  /** Puts any question into the queue. `answer` is what the player did elsewhere, such as in a game. */
  'review.add': {
    input: readyMadeSchema.extend({ answer: z.unknown().optional() }),
    output: z.custom<Added>(),
  },
  /** The drill that fits a position, or why it makes no question. */
  'review.questionFrom': { input: studiedPositionSchema, output: readyMadeSchema },
  /** Stars the question of an attempt, or of `review.explain`, which puts it into the queue; or takes the star away. */
  'review.star': {
    input: z.strictObject({ attemptId: z.string(), starred: z.boolean() }),
    output: z.custom<ReviewItem>(),
  },
  'review.change': {
    input: z.strictObject({ itemId: z.string(), change: z.enum(ITEM_CHANGES) }),
    output: z.custom<ReviewItem>(),
  },
  'review.note': {
    input: z.strictObject({ itemId: z.string(), note: z.string().max(MAX_NOTE_LENGTH) }),
    output: z.custom<ReviewItem>(),
  },
} satisfies CallTable

export const PROGRESS_CALLS = {
  'progress.standings': { input: z.undefined(), output: z.custom<Standings>() },
  'progress.read': { input: progressQuerySchema, output: z.custom<Progress>() },
} satisfies CallTable

export const TODAY_CALLS = {
  'today.read': { input: z.undefined(), output: z.custom<Today>() },
} satisfies CallTable

export const SETTINGS_CALLS = {
  'settings.read': { input: z.undefined(), output: settingsSchema },
  'settings.change': { input: settingsSchema.partial(), output: settingsSchema },
} satisfies CallTable
