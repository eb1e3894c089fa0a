/** How a problem is put and answered, which changes where its author's answer is graded. */
import { TYPED_ANSWERS } from '@shared/app/sets'
import type { AnswerOf, DrillKind, QuestionOf } from '@shared/drills'
import type { Question } from '@shared/drills/question'
import { message, type Message } from '@shared/text/message'
import { drillViewOf } from './registry'
import type { Outcome } from './view'

/** A drill's prompt says what Machi measures, and an author may have had something else in mind. */
export const promptOf = (kind: DrillKind, question: QuestionOf<DrillKind>, byAuthor: boolean): Message =>
  byAuthor && TYPED_ANSWERS[kind] === 'discard'
    ? message('author.discardPrompt')
    : drillViewOf(kind).prompt(question)

export function headlineOf(
  attempt: Outcome<DrillKind> & Pick<Question, 'kind' | 'body' | 'authored'>,
): Message {
  const view = drillViewOf(attempt.kind)
  const answer = attempt.authored?.answer as AnswerOf<DrillKind> | undefined
  return answer
    ? message('author.answer', { answer: view.answerText(answer) })
    : view.headline(attempt, attempt.body)
}
