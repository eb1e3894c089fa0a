/** A question of what a player needs, once it is checked, and what it tests. */
import { aheadOf, faultInScores, faultInSeats, placeAt } from '@main/engine/game/needs'
import type { BeforeWin } from '@main/engine/win'
import type { ThemeOf } from '@shared/drills'
import { WAYS, type Method, type NeedsQuestion, type Way } from '@shared/drills/scores'
import { lastRoundOf } from '@shared/mahjong/game'
import { formatTiles } from '@shared/notation'
import { fail, ok, type Result } from '@shared/result'
import { themesWhere, type Problem } from '../kit/drill'
import { cellsOf, readHandAt, type Cell } from './hand'
import { methodFor, turnsOnATie } from './method'

export type NeedsProblem = Problem<NeedsQuestion> &
  ({ way: Way; method: Method } | { ready: BeforeWin; cells: Cell[]; methods: Record<Way, Method> })

export const waitsIn = (cells: Cell[]): string => formatTiles([...new Set(cells.map(({ wait }) => wait))])

export function readNeeds(body: NeedsQuestion): Result<NeedsProblem> {
  const { asks, ...aim } = body
  const fault = faultInSeats(aim, [aim.seat, aim.rival]) ?? faultInScores(aim)
  if (fault) return fault
  if (aim.number < lastRoundOf(aim.game)) return fail('bad-request', 'needsDrill.faults.notLast')
  if (placeAt(aim) <= aim.place) return fail('bad-request', 'needsDrill.faults.held')
  if (aheadOf(aim, aim.scores)[aim.place - 1] !== aim.rival)
    return fail('bad-request', 'needsDrill.faults.rival')
  if ('way' in asks) {
    const method = methodFor(aim, asks.way)
    return method.smallest
      ? ok({ body, way: asks.way, method })
      : fail('bad-request', 'needsDrill.faults.tooFar')
  }
  const ready = readHandAt(aim, asks)
  if (!ready.ok) return ready
  const cells = cellsOf(aim, ready.value)
  if (waitsIn(cells) !== asks.waits) return fail('bad-request', 'needsDrill.faults.otherWaits')
  const methods = Object.fromEntries(WAYS.map((way) => [way, methodFor(aim, way)])) as Record<Way, Method>
  return ok({ body, ready: ready.value, cells, methods })
}

export function needsThemes(problem: NeedsProblem): ThemeOf<'needs'>[] {
  const { honba, sticks, rival } = problem.body
  const hasCounters = honba + sticks > 0
  if ('cells' in problem)
    return themesWhere({
      'needs-riichi': problem.cells.some(({ enough }) => enough === 'riichi'),
      'ready-hand': true,
      'honba-and-sticks': hasCounters,
    })
  const { way, method } = problem
  return themesWhere({
    'third-player': method.opponent !== rival,
    ties: turnsOnATie(method),
    'dealer-share': method.swing === 'against-dealer' || method.swing === 'as-dealer',
    'honba-and-sticks': hasCounters,
    'self-draw': way === 'self-draw',
    'direct-hit': way === 'rival',
    'from-anyone': way === 'anyone',
  })
}
