import { ok, type Result } from '@shared/result'
import type { ExplainedWin, ScoreRequest, WaitValue } from '@shared/riichi'
import { readReadyRequest, readScoreRequest } from './read-request'
import { rejectedReadings, scoreWin } from './score'
import { valueOfWaits } from './wait-values'

/** A win with its other readings; or, while `win` is empty, the value of each wait. */
export function studyWin(request: ScoreRequest): Result<ExplainedWin | { waits: WaitValue[] }> {
  if (!request.win.trim()) {
    const ready = readReadyRequest(request)
    return ready.ok ? ok({ waits: valueOfWaits(ready.value) }) : ready
  }
  const winning = readScoreRequest(request)
  if (!winning.ok) return winning
  const score = scoreWin(winning.value)
  return score.ok ? ok({ score: score.value, rejected: rejectedReadings(winning.value) }) : score
}
