import type { HandlersOf } from '@shared/ipc/call'
import type { REVIEW_CALLS } from '@shared/ipc/review'
import { ok } from '@shared/result'
import type { Context } from './context'

export const reviewService = ({ storage }: Context): HandlersOf<typeof REVIEW_CALLS> => ({
  'review.mistakes'({ offset, limit }) {
    const mistakes = storage.attempts.mistakes(offset, limit + 1)
    return ok({ mistakes: mistakes.slice(0, limit), more: mistakes.length > limit })
  },
  'review.open': () => ok(storage.attempts.openMistakeIds()),
})
