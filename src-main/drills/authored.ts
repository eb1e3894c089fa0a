/** Grading a problem by its author's answer, which may not be Machi's. */
import { specOf, type DrillKind } from '@shared/drills'
import type { Graded } from '@shared/drills/question'
import type { Grade } from '@shared/drills/spec'

export interface GradedAnswer {
  answer: object
  graded: Graded
}

/** The least that an answer loses by not being the author's. */
const NOT_THE_AUTHORS: Grade = { verdict: 'close', cost: 0.1 }

/** The one option that an answer picks, in a drill where several may be as good. */
export function choiceIn(answer: object): unknown {
  const { discard, action, joker }: Record<string, unknown> = { ...answer }
  return discard ?? action ?? joker
}

const inAnyOrder = (answer: object): string =>
  JSON.stringify(
    Object.entries<unknown>({ ...answer }).map(([field, value]) => [
      field,
      field === 'waits' || field === 'yaku' ? (value as string[]).toSorted() : value,
    ]),
  )

function isSameAnswer(kind: DrillKind, given: GradedAnswer, authors: GradedAnswer): boolean {
  if (choiceIn(given.answer) !== undefined) return choiceIn(given.answer) === choiceIn(authors.answer)
  if (authors.graded.verdict === 'best') return given.graded.verdict === 'best'
  // A score can be typed in many ways, and its explanation holds it as it was read.
  const isReadAlike =
    specOf(kind).subject === 'scoring' && JSON.stringify(given.graded) === JSON.stringify(authors.graded)
  return isReadAlike || inAnyOrder(given.answer) === inAnyOrder(authors.answer)
}

/** Both come graded by Machi. An answer that Machi finds best is never worse than close. */
export function gradeByAuthor(kind: DrillKind, given: GradedAnswer, authors: GradedAnswer): Graded {
  const { graded } = given
  const machi = { verdict: graded.verdict, agrees: authors.graded.verdict === 'best' }
  if (isSameAnswer(kind, given, authors)) return { ...graded, verdict: 'best', cost: 0, machi }
  return { ...graded, ...(graded.verdict === 'best' && NOT_THE_AUTHORS), machi }
}
