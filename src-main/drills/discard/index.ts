import { analyse, discardTable } from '@main/engine/analyse'
import { without, type Position } from '@main/engine/position'
import type { ThemeOf } from '@shared/drills'
import { countKinds, parseTile } from '@shared/mahjong/tiles'
import { themesWhere, type Drill } from '../kit/drill'
import { countNeighbours, countPairs, LONG_SUIT, longestSuit } from '../kit/features'
import { analyzeRequest, readHand, type HandProblem } from '../kit/hand-problem'
import { varyShapes } from '../kit/symmetry'
import { proposer, seenTilesDecide } from './generate'
import { gradeDiscard } from './grade'
import { discardHint } from './hint'

/** What every drill that is answered with the widest discard has in common. */
export const widestDiscard = {
  solve: ({ position }) => ({ discard: discardTable(position)[0]!.key }),
  hint: ({ position }) => discardHint(position),
  describe({ body, position }) {
    const best = discardTable(position).filter((row) => row.best)
    return { position: analyzeRequest(body), solution: { discards: best.map((row) => row.key) } }
  },
  signature: ({ position }) => discardTable(position).map(({ shanten, left }) => [shanten, left]),
} satisfies Partial<Drill<'discard', HandProblem>>

/** For a hand without jokers. */
export function discardThemes(position: Position): ThemeOf<'discard'>[] {
  const { hand } = position
  const best = discardTable(position).filter((row) => row.best)
  const neighbours = best.map((row) => countNeighbours(hand.tiles, parseTile(row.key)!))
  const after = best.map((row) => analyse(without(position, row.piece)))
  return themesWhere({
    'loose-tiles': neighbours.includes(0),
    'spare-block': neighbours.includes(1),
    'overlapping-shapes': neighbours.some((count) => count > 1),
    'many-pairs': countPairs(hand.tiles) >= 3,
    'no-pair': countKinds(hand.tiles).every((copies) => copies < 2),
    'choosing-a-wait': best[0]!.shanten === 0,
    'seven-pairs': after.some(({ forms, shanten }) => forms.sevenPairs === shanten),
    'long-suit': longestSuit(hand.tiles) >= LONG_SUIT,
    'called-sets': hand.melds.length > 0,
    'seen-tiles': seenTilesDecide(position),
  })
}

export const discardDrill: Drill<'discard', HandProblem> = {
  ...widestDiscard,
  proposer,
  read: (body) => readHand(body, { turn: 'discard', jokers: false }),
  themes: ({ position }) => discardThemes(position),
  grade: ({ position }, answer) => gradeDiscard(position, answer),
  vary: varyShapes,
}
