import { randomUUID } from 'node:crypto'
import type { AttemptRecord } from '@main/learning/history'
import { isSlow, ratedAt } from '@main/learning/ratings'
import { itemIdOf } from '@main/storage/review-items'
import { localDay } from '@shared/app/days'
import { countsAsRight, offersChoices, SHOWN_GRADE, type Choice } from '@shared/drills/help'
import {
  secretOf,
  variantAsked,
  withoutSecret,
  type Attempt,
  type ExplainedAttempt,
  type Graded,
} from '@shared/drills/question'
import type { HandlersOf } from '@shared/ipc/call'
import type { PRACTICE_CALLS } from '@shared/ipc/practice'
import { fail, ok, type Result } from '@shared/result'
import { learnerIn } from './context'
import { sourceFor } from './question-sources'
import type { ReviewContext } from './review'
import { Session, type AskedQuestion } from './session'

const ENDED = fail('not-found', 'notFound.session')

export function practiceService(context: ReviewContext): HandlersOf<typeof PRACTICE_CALLS> {
  const { storage, questions, now, skippedItems } = context
  // There is one window, so a new session ends the one before. Only a detour leaves it waiting.
  let open: { main?: Session; detour?: Session } = {}
  const sessionWith = (id: string): Session | undefined =>
    Object.values(open).find(({ record }) => record.id === id)
  const sessionAsking = (id: string): Session | undefined =>
    Object.values(open).find(({ current }) => current?.id === id)

  function shown(attempt: AttemptRecord, { explanation, machi }: Graded): ExplainedAttempt {
    const itemId = attempt.itemId ?? itemIdOf(attempt)
    const starred = storage.items.find(itemId)?.starred ?? false
    return {
      ...attempt,
      body: withoutSecret(attempt.body),
      explanation,
      ...(machi && { machi }),
      itemId,
      starred,
    }
  }

  async function explain(id: string): Promise<Result<ExplainedAttempt>> {
    const attempt = storage.attempts.find(id)
    if (!attempt) return fail('not-found', 'notFound.answer')
    const graded = await questions.run('grade', { question: attempt, answer: attempt.answer })
    if (!graded.ok) return graded
    return ok(shown(attempt, graded.value))
  }

  /** Records what becomes of the question on view, once. */
  async function settle(
    id: string,
    durationMs: number,
    judge: (asked: AskedQuestion) => Promise<Result<Graded & Pick<Attempt, 'answer' | 'help'>>>,
  ): Promise<Result<ExplainedAttempt>> {
    if (storage.attempts.find(id)) return explain(id)
    const session = sessionAsking(id)
    if (!session?.current) return ENDED
    const { current, source } = session
    const record = session.recordOf(current)
    const { question, itemId, inSet } = current
    const graded = await judge(current)
    // Another answer may have been recorded while this one was graded.
    if (storage.attempts.find(id)) return explain(id)
    current.fault = graded.ok || graded.error.code === 'bad-answer' ? undefined : graded.error
    if (!graded.ok) return graded
    if (itemId) skippedItems.delete(itemId)

    const { explanation, machi, ...grade } = graded.value
    const answeredAt = now()
    const { settings, skillIn } = learnerIn(storage)
    const before = skillIn(question.kind, variantAsked(question))
    const isRight = countsAsRight(grade)
    const slow = isRight && settings.reviewSlowAnswers && isSlow(before, durationMs)
    const attempt: AttemptRecord = {
      ...question,
      ...grade,
      id,
      answeredAt,
      durationMs,
      day: localDay(answeredAt),
      mode: current.mode ?? source.mode,
      slow,
      itemId: itemId ?? (isRight && !slow ? undefined : itemIdOf(question)),
    }
    storage.history.addAttempt({ ...attempt, inSet }, record)
    session.answered(attempt)
    const moved = { from: ratedAt(before), to: ratedAt(skillIn(question.kind, variantAsked(question))) }
    return ok({ ...shown(attempt, graded.value), ...(attempt.mode === 'practice' && { moved }) })
  }

  /** The id seeds them, so a question that comes back has other choices in other places. */
  async function choicesOf({ id, question }: AskedQuestion): Promise<Choice[] | undefined> {
    if (!offersChoices(question) || question.authored?.answer) return undefined
    const choices = await questions.run('choices', { question, seed: id })
    // The answer can still be typed, and grading it will report the fault.
    return choices.ok ? choices.value : undefined
  }

  return {
    'session.start'(plan) {
      const source = sourceFor(context, plan)
      if (!source.ok) return source
      const { title, length, follow, variant } = source.value
      const id = randomUUID()
      const drill = 'kind' in plan && { kind: plan.kind, level: plan.level, theme: plan.theme }
      const record = { id, startedAt: now(), length: length.type, ...drill }
      const session = new Session(source.value, record, ({ itemId, failure }) => {
        if (itemId) skippedItems.set(itemId, failure)
      })
      open = plan.source === 'more' ? { ...open, detour: session } : { main: session }
      return ok({
        id,
        title,
        length,
        inChains: !!follow,
        record: variant && storage.totals.recordFor(record, variant),
      })
    },

    async 'session.next'({ sessionId, after }) {
      const session = sessionWith(sessionId)
      if (!session) return ENDED
      const asked = await session.next(after)
      if (!asked.ok) return asked
      if (!asked.value) return ok(null)
      const { id, question, caption, follows } = asked.value
      const { kind, level, body } = question
      const choices = await choicesOf(asked.value)
      return ok({
        id,
        kind,
        level,
        body: withoutSecret(body),
        caption,
        follows,
        choices,
        ...(question.authored?.answer && { byAuthor: true }),
      })
    },

    'session.course'(id) {
      const session = sessionWith(id)
      return session ? ok(session.course()) : ENDED
    },

    async 'session.hint'(id) {
      const current = sessionAsking(id)?.current
      if (!current) return ENDED
      const hint = await questions.run('hint', current.question)
      if (hint.ok) current.isHinted = true
      return hint
    },

    'session.answer': ({ questionId, answer, durationMs }) =>
      settle(questionId, durationMs, async (asked) => {
        const graded = await questions.run('grade', { question: asked.question, answer })
        if (!graded.ok) return graded
        const help = asked.isHinted ? 'hint' : undefined
        return ok({ ...graded.value, answer: answer as Attempt['answer'], help })
      }),

    'session.show': ({ questionId, durationMs }) =>
      settle(questionId, durationMs, async ({ question }) => {
        const solved = await questions.run('explainSolution', question)
        return solved.ok ? ok({ ...solved.value, ...SHOWN_GRADE, help: 'shown' }) : solved
      }),

    'question.check': (pasted) => questions.run('checkPasted', pasted),

    'question.secret'(id) {
      const question =
        sessionAsking(id)?.current?.question ??
        storage.attempts.find(id) ??
        storage.items.find(id)?.entry.question
      return ok(question && secretOf(question.body))
    },

    'attempt.explain': explain,
  }
}
