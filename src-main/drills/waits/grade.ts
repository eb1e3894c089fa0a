import { prospectOf } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import { finishedHand } from '@main/engine/jokers'
import { unseenCopies, type Position } from '@main/engine/position'
import type { Grade } from '@shared/drills/spec'
import type { FalseWait, WaitsAnswer, WaitsExplanation } from '@shared/drills/waits'
import { fail, ok, type Result } from '@shared/result'
import { kindOf, parseTile, type Kind } from '@shared/tiles'

function gradeCounts(found: number, missed: number, wrong: number): Grade {
  const errors = missed + wrong
  const cost = errors / (found + errors)
  if (!errors) return { verdict: 'best', cost }
  if (!found) return { verdict: 'blunder', cost }
  return { verdict: errors === 1 ? 'close' : 'mistake', cost }
}

function falseWait(position: Position, kind: Kind): FalseWait {
  const fifthCopy = unseenCopies({ ...position, seen: [] })[kind] === 0
  return { kind, fifthCopy, nearest: fifthCopy ? null : arrange(position.hand, kind) }
}

export function gradeWaits(
  position: Position,
  answer: WaitsAnswer,
): Result<Grade & { explanation: WaitsExplanation }> {
  const unknown = answer.waits.find((key) => parseTile(key) === undefined)
  if (unknown !== undefined) return fail('bad-answer', `"${unknown}" is not a tile.`)
  const chosen = new Set(answer.waits.map((key) => kindOf(parseTile(key)!)))

  const waits = prospectOf(position).accepts.map((wait) => ({
    ...wait,
    found: chosen.has(wait.kind),
    finished: finishedHand(position, wait.kind)!,
  }))
  const wrong = [...chosen]
    .filter((kind) => !waits.some((wait) => wait.kind === kind))
    .sort((a, b) => a - b)
    .map((kind) => falseWait(position, kind))
  const found = chosen.size - wrong.length
  return ok({ ...gradeCounts(found, waits.length - found, wrong.length), explanation: { waits, wrong } })
}
