import { gradeAnswer } from '@main/drills'
import { JOKERS } from '@shared/mahjong/jokers'
import { formatTile, KINDS } from '@shared/mahjong/tiles'
import { solutionOf } from './questions'

/** Values near a right one, for whatever type it has. */
function othersLike(value) {
  if (typeof value === 'number') return [value + 1, value - 1, value + 10, value * 2]
  if (typeof value === 'boolean') return [!value]
  if (typeof value === 'string')
    return [
      ...(['yes', 'riichi', 'no'].includes(value) ? ['yes', 'no'] : []),
      value.replace(/\d/, (digit) => `${(digit % 9) + 1}`),
      ...KINDS.map(formatTile),
      ...JOKERS.map(({ id }) => id),
    ]
  if (Array.isArray(value))
    return [value.slice(1), ...othersLike(value[0]).map((other) => [other, ...value.slice(1)])]
  return Object.entries(value ?? {}).flatMap(([key, field]) =>
    othersLike(field).map((other) => ({ ...value, [key]: other })),
  )
}

/** An answer that can be given and is not best, found by changing the solution. */
export function wrongAnswer(question) {
  const solution = solutionOf(question.kind, question.body)
  // An action may also be a call, a pass, or the same discard with riichi.
  const actions = solution.action ? ['pass', ...(question.body.calls ?? []), `riichi ${solution.action}`] : []
  const wrong = [...actions.map((action) => ({ action })), ...othersLike(solution)].find((answer) => {
    const graded = gradeAnswer(question, answer)
    return graded.ok && graded.value.verdict !== 'best'
  })
  if (!wrong) throw new Error(`No answer to ${JSON.stringify(question.body)} is wrong.`)
  return wrong
}
