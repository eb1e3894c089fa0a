import { prospectOf } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import { finishedHand, whyNotWait } from '@main/engine/jokers/finished-hand'
import { countJokers, type Position } from '@main/engine/position'
import type { ExplainedWait, FalseWait, WaitsAnswer, WaitsExplanation } from '@shared/drills/hands'
import type { Grade } from '@shared/drills/spec'
import { kindOf, parseTile, type Kind } from '@shared/mahjong/tiles'
import { fail, ok, type Result } from '@shared/result'
import { notInGame } from '@shared/text/names'
import { standInsOf, withGrounds } from '../jokers/stand-ins'

function gradeCounts(found: number, missed: number, wrong: number): Grade {
  const errors = missed + wrong
  const cost = errors / (found + errors)
  if (!errors) return { verdict: 'best', cost }
  if (!found) return { verdict: 'blunder', cost }
  return { verdict: errors === 1 ? 'close' : 'mistake', cost }
}

function falseWait(position: Position, kind: Kind): FalseWait {
  const why = whyNotWait(position, kind)!
  if (why.reason === 'condition')
    return { kind, ...why, failing: withGrounds(position, why.hand, why.failing) }
  if (why.reason === 'fifth-copy' || why.reason === 'all-held') return { kind, ...why }
  return { kind, reason: 'no-shape', hand: arrange(position, kind), jokers: countJokers(position) }
}

export const explainedWaits = (position: Position): ExplainedWait[] =>
  prospectOf(position).accepts.map((wait) => {
    const finished = finishedHand(position, wait.kind)!
    return { ...wait, finished, standIns: standInsOf(position, finished) }
  })

export function gradeWaits(
  position: Position,
  answer: WaitsAnswer,
): Result<Grade & { explanation: WaitsExplanation }> {
  const unknown = answer.waits.find((key) => parseTile(key) === undefined)
  if (unknown !== undefined) return fail('bad-answer', 'answerFaults.notATile', { text: unknown })
  const chosen = new Set(answer.waits.map((key) => kindOf(parseTile(key)!)))
  const lacked = [...chosen].find((kind) => !position.variant.copies[kind])
  if (lacked !== undefined)
    return { ok: false, error: { code: 'bad-answer', ...notInGame(lacked, position.rules) } }
  // A wild tile is a joker when it is drawn: it is not listed as a wait, and choosing it is no error.
  if (position.wild !== null) chosen.delete(position.wild)

  const waits = explainedWaits(position).map((wait) => ({ ...wait, found: chosen.has(wait.kind) }))
  const wrong = [...chosen]
    .filter((kind) => !waits.some((wait) => wait.kind === kind))
    .sort((a, b) => a - b)
    .map((kind) => falseWait(position, kind))
  const found = chosen.size - wrong.length
  return ok({ ...gradeCounts(found, waits.length - found, wrong.length), explanation: { waits, wrong } })
}
