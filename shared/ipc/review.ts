import { z } from 'zod'
import type { Attempt } from '../question'
import type { CallTable } from './call'

export interface Mistake {
  attempt: Attempt
  /** The latest retry was right. */
  mended: boolean
}

export const REVIEW_CALLS = {
  /** The newest first. */
  'review.mistakes': {
    input: z.strictObject({ offset: z.int().min(0), limit: z.int().min(1).max(200) }),
    output: z.custom<{ mistakes: Mistake[]; more: boolean }>(),
  },
  /** The ids of the mistakes not yet mended, the oldest first. */
  'review.open': { input: z.undefined(), output: z.array(z.string()) },
} satisfies CallTable
