import { prospectOf, waitsOf } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import type { Position } from '@main/engine/position'
import type { HandQuestion, WaitsAnswer } from '@shared/drills/hands'
import { countKinds, formatTile, isHonour, isTerminal, suitOf, type Kind } from '@shared/mahjong/tiles'
import { ok, type Result } from '@shared/result'
import { themesWhere, type Drill } from '../kit/drill'
import { heldIn, longestSuit } from '../kit/features'
import { analyzeRequest, checkReady, readHand, type HandProblem } from '../kit/hand-problem'
import { varyShapes } from '../kit/symmetry'
import { proposer } from './generate'
import { gradeWaits } from './grade'
import { waitsHint } from './hint'
import { peel } from './peel'

const solve = ({ position }: HandProblem): WaitsAnswer => ({ waits: waitsOf(position).map(formatTile) })

export function readWaits(body: HandQuestion, jokers: boolean): Result<HandProblem> {
  const problem = readHand(body, { turn: 'draw', jokers })
  return (problem.ok && checkReady(problem.value.position)) || problem
}

/** What every drill that is answered with a hand's waits has in common. */
export const everyWait = {
  solve,
  describe: (problem) => ({ position: analyzeRequest(problem.body), solution: solve(problem) }),
  signature: ({ position }) =>
    prospectOf(position)
      .accepts.map(({ left }) => left)
      .sort((a, b) => a - b),
} satisfies Partial<Drill<'waits', HandProblem>>

function shapeOfWait(position: Position, wait: Kind): string {
  const { form, groups } = arrange(position, wait)
  if (form !== 'standard') return 'special'
  const group = groups.find(({ slots }) => slots.some((slot) => slot.role === 'drawn'))!
  if (group.shape !== 'sequence') return group.shape
  const [low, high] = heldIn(group) as [Kind, Kind]
  return high - low === 1 && !isTerminal(low) && !isTerminal(high) ? 'two-sided' : 'one-sided'
}

export const waitsDrill: Drill<'waits', HandProblem> = {
  ...everyWait,
  proposer,
  read: (body) => readWaits(body, false),

  themes({ position }) {
    const { tiles } = position.hand
    const kinds = waitsOf(position)
    const shapes = kinds.map((kind) => shapeOfWait(position, kind))
    const counts = countKinds(tiles)
    const isBesideTriplet = (wait: Kind): boolean =>
      !isHonour(wait) &&
      [wait - 1, wait + 1].some((kind) => counts[kind]! >= 3 && suitOf(kind) === suitOf(wait))
    return themesWhere({
      'two-sided': shapes.includes('two-sided'),
      'closed-or-edge': shapes.includes('one-sided'),
      'pair-wait': shapes.includes('pair'),
      'two-pairs': shapes.includes('triplet'),
      'beside-a-triplet': kinds.some(isBesideTriplet),
      'many-sided': kinds.length >= 4,
      'one-suit': longestSuit(tiles) === tiles.length,
      'special-form': shapes.includes('special'),
      'four-of-a-kind': counts.includes(4),
    })
  },
  hint: ({ position }) => waitsHint(position),
  grade({ position }, answer) {
    const graded = gradeWaits(position, answer)
    if (!graded.ok) return graded
    return ok({ ...graded.value, explanation: { ...graded.value.explanation, peeled: peel(position) } })
  },
  vary: varyShapes,
}
