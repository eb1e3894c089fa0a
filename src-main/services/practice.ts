import type { HandlersOf } from '@shared/ipc/call'
import type { PRACTICE_CALLS } from '@shared/ipc/practice'
import type { Attempt, ExplainedAttempt } from '@shared/question'
import { fail, ok, type Result } from '@shared/result'
import type { Context } from './context'
import { sourceFor } from './question-sources'
import { Session } from './session'

const ENDED = fail('not-found', 'That session has ended.')

export function practiceService(context: Context): HandlersOf<typeof PRACTICE_CALLS> {
  const { storage, questions, now } = context
  // There is one window, so a new session ends the one before.
  let session: Session | undefined

  async function explain(id: string): Promise<Result<ExplainedAttempt>> {
    const attempt = storage.attempts.find(id)
    if (!attempt) return fail('not-found', 'That answer is no longer saved.')
    const graded = await questions.run('grade', { question: attempt, answer: attempt.answer })
    return graded.ok ? ok({ ...attempt, explanation: graded.value.explanation }) : graded
  }

  return {
    'session.start'(plan) {
      const source = sourceFor(context, plan)
      session = new Session(source)
      return ok({ id: session.id, title: source.title, length: source.length })
    },

    async 'session.next'({ sessionId, after }) {
      if (session?.id !== sessionId) return ENDED
      const turn = await session.next(after)
      if (!turn.ok) return turn
      if (!turn.value) return ok(null)
      const { kind, level, body } = turn.value.question
      return ok({ id: turn.value.id, kind, level, body })
    },

    async 'session.answer'({ questionId: id, answer, durationMs }) {
      if (storage.attempts.find(id)) return explain(id)
      if (session?.current?.id !== id) return ENDED
      const { question, retryOf } = session.current
      const origin = { sessionId: session.id, retryOf }
      const graded = await questions.run('grade', { question, answer })
      // Another answer may have been recorded while this one was graded.
      if (storage.attempts.find(id)) return explain(id)
      if (!graded.ok) return graded

      const { explanation, ...grade } = graded.value
      const attempt: Attempt = {
        ...question,
        ...grade,
        id,
        answer: answer as Attempt['answer'],
        answeredAt: now(),
        durationMs,
      }
      storage.attempts.add(attempt, origin)
      return ok({ ...attempt, explanation })
    },

    'attempt.explain': explain,
  }
}
