import { discardTable } from '@main/engine/analyse'
import type { Drill } from '../kit/drill'
import { analyzeRequest, readHand, type HandProblem } from '../kit/hand-problem'
import { varyShapes } from '../kit/symmetry'
import { bestAgainst, runnerUpIn } from './explain'
import { proposer } from './generate'
import { gradeDiscard } from './grade'
import { discardHint } from './hint'
import { isWidestSound } from './soundness'
import { discardThemes } from './themes'

/** What every drill that is answered with the widest discard has in common. */
export const widestDiscard = {
  solve({ position }) {
    const table = discardTable(position)
    const bests = table.filter((row) => row.best)
    return { discard: bestAgainst(position, bests, runnerUpIn(table)).best.key }
  },
  hint: ({ position }) => discardHint(position),
  describe({ body, position }) {
    const best = discardTable(position).filter((row) => row.best)
    return { position: analyzeRequest(body), solution: { discards: best.map((row) => row.key) } }
  },
  signature: ({ position }) => discardTable(position).map(({ shanten, left }) => [shanten, left]),
} satisfies Partial<Drill<'discard', HandProblem>>

export const discardDrill: Drill<'discard', HandProblem> = {
  ...widestDiscard,
  proposer,
  read: (body) => readHand(body, { turn: 'discard', jokers: false }),
  isFair: ({ position }) => isWidestSound(position),
  themes: ({ position }) => discardThemes(position),
  grade: ({ position }, answer) => gradeDiscard(position, answer),
  vary: varyShapes,
}
