import { advise } from '@main/players/coach'
import type { TableStudy } from '@shared/app/study'
import type { TableText } from '@shared/drills/table'
import { ok, type Result } from '@shared/result'
import { placeOf } from '../decisions/facts'
import { readDecision } from './read'

/** The coach's view of a stored table. */
export function studyTable(table: TableText): Result<TableStudy> {
  const decision = readDecision(table)
  if (!decision.ok) return decision
  const { view, actions } = decision.value
  const canWin = actions.some(({ type }) => type === 'win')
  return ok({ ...advise(decision.value), canWin, place: placeOf(view) })
}
