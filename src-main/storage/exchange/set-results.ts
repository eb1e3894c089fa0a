/** A player's results in a set, as a spreadsheet with one row for each problem. */
import type { AttemptRecord } from '@main/learning/history'
import { countsAsRight, markOf } from '@shared/drills/help'
import type { StoredSet } from '../sets'
import { asText, BYTE_ORDER_MARK, csvLine } from './csv'

const COLUMNS = [
  'set',
  'number',
  'drill',
  'hand',
  'status',
  'tries',
  'first_verdict',
  'last_verdict',
  'last_answer',
  'last_answered_at',
  'comment',
]

export function resultsCsv(
  { title, problems, problemIds }: StoredSet,
  answers: Map<string, AttemptRecord[]>,
): string {
  const rows = problems.map(({ kind, question, comment }, at) => {
    const tries = answers.get(problemIds[at]!) ?? []
    const [first, last] = [tries[0], tries.at(-1)]
    const start = [asText(title), at + 1, kind, question.hand]
    if (!first || !last) return [...start, 'new', 0, '', '', '', '', '']
    const answer = last.help === 'shown' ? '' : JSON.stringify(last.answer)
    return [
      ...start,
      countsAsRight(last) ? 'solved' : 'missed',
      tries.length,
      markOf(first),
      markOf(last),
      answer,
      new Date(last.answeredAt).toISOString(),
      asText(comment),
    ]
  })
  return BYTE_ORDER_MARK + [COLUMNS, ...rows].map(csvLine).join('')
}
