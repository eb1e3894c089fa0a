/** Questions that no generator made: pasted, or from a game or Analyse. */
import { analyse } from '@main/engine/analyse'
import { countJokers, withAllSeen, type Position } from '@main/engine/position'
import { readStudied } from '@main/engine/study'
import type { StudiedPosition } from '@shared/app/study'
import { specOf, type DrillKind } from '@shared/drills'
import type { Question, ReadyMade } from '@shared/drills/question'
import type { Level } from '@shared/drills/spec'
import { restsOn } from '@shared/mahjong/jokers'
import { positionFields } from '@shared/mahjong/position'
import { formatHand, formatTiles } from '@shared/notation'
import { fail, issueMessage, ok, type Result } from '@shared/result'
import { message } from '@shared/text/message'
import { drillOf, readQuestion, refusedFor } from '.'
import type { Problem } from './kit/drill'

const MIDDLE_LEVEL: Level = 3

/** Its schema, and then its drill. It leaves out the themes, which can take a long search. */
export function readReadyMade({ kind, body }: ReadyMade): Result<Problem<Question['body']>> {
  const parsed = specOf(kind).question.safeParse(body)
  if (parsed.success) return readQuestion({ kind, body: parsed.data as Question['body'] })
  const cause = issueMessage(parsed.error.issues[0]!)
  const field = parsed.error.issues[0]!.path.join('.')
  return refusedFor(kind, field ? message('handFaults.inField', { field, cause }) : cause)
}

export function checkQuestion(readyMade: ReadyMade): Result<Question> {
  const problem = readReadyMade(readyMade)
  if (!problem.ok) return problem
  const { kind, level = MIDDLE_LEVEL, authored } = readyMade
  return ok({
    kind,
    level,
    themes: drillOf(kind).themes(problem.value),
    body: problem.value.body,
    ...(authored && { authored }),
  })
}

function drillFor(position: Position): Result<DrillKind> {
  const analysis = analyse(position)
  const hasJokers = countJokers(position) > 0
  if (analysis.turn === 'draw') {
    if (!analysis.prospect.accepts.length) return fail('bad-request', 'questionFaults.fromPosition.onlyGold')
    if (analysis.shanten === 0) return ok(hasJokers ? 'joker-waits' : 'waits')
    return hasJokers ? fail('bad-request', 'questionFaults.fromPosition.jokersNotReady') : ok('shanten')
  }
  if (analysis.shanten < 0) return fail('bad-request', 'questionFaults.fromPosition.complete')
  if (analysis.discards.every(({ best }) => best))
    return fail('bad-request', 'questionFaults.fromPosition.noChoice')
  return ok(hasJokers ? 'joker-discard' : 'discard')
}

/** The question that a position entered in Analyse makes. */
export function questionFromPosition(studied: StudiedPosition): Result<ReadyMade> {
  const read = readStudied(studied)
  if (!read.ok) return read
  const position = withAllSeen(read.value)
  const kind = drillFor(position)
  if (!kind.ok) return kind
  const { seen: typed, seat, wild, ...rest } = positionFields(studied)
  const seen = studied.dora || studied.ownDiscards ? formatTiles(position.seen) : typed
  const body = {
    ...rest,
    ...(seen?.trim() && { seen }),
    // The same tiles make the same question from any seat, unless a joker depends on it.
    ...(restsOn(position.hand.jokers, 'seat') && { seat }),
    ...(wild?.trim() && { wild }),
    hand: formatHand(position.hand),
    rules: position.rules,
  }
  return ok({ kind: kind.value, body })
}
