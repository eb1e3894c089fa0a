import { z } from 'zod'
import { positionRequestSchema } from '../position'
import { readyMadeSchema, type ExplainedAttempt } from '../question'
import {
  ITEM_CHANGES,
  MAX_NOTE_LENGTH,
  notebookQuerySchema,
  type ItemChange,
  type NotebookPage,
  type QueueSummary,
  type ReviewItem,
} from '../review'
import type { CallTable } from './call'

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
  'review.questionFrom': { input: positionRequestSchema, output: readyMadeSchema },
  /** Gives the question of an attempt a star, which puts it into the queue, or takes the star away. */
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
