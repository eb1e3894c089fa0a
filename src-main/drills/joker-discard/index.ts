import { discardTable } from '@main/engine/analyse'
import { ok } from '@shared/result'
import { widestDiscard } from '../discard'
import { gradeDiscard } from '../discard/grade'
import { isWidestSound } from '../discard/soundness'
import { jokerThemes } from '../jokers/pick'
import { varyWithJokers } from '../jokers/vary'
import { themesWhere, type Drill } from '../kit/drill'
import { readHand, type HandProblem } from '../kit/hand-problem'
import { bestWithoutJokers, discardsAJoker, planAfter } from './explain'
import { proposer } from './generate'

export const jokerDiscardDrill: Drill<'joker-discard', HandProblem> = {
  ...widestDiscard,
  proposer,
  read: (body) => readHand(body, { turn: 'discard', jokers: true }),
  isFair: ({ position }) => isWidestSound(position),

  themes({ position }) {
    const table = discardTable(position)
    return [
      ...jokerThemes(position),
      ...themesWhere({
        'joker-changes-discard': bestWithoutJokers(position, table).length > 0,
        'discard-the-joker': discardsAJoker(table),
        'choosing-a-wait': table[0]!.shanten === 0,
      }),
    ]
  },
  grade({ position }, answer) {
    const graded = gradeDiscard(position, answer)
    if (!graded.ok) return graded
    const { table, best } = graded.value.explanation
    const explanation = {
      ...graded.value.explanation,
      plan: planAfter(position, best),
      bestWithoutJokers: bestWithoutJokers(position, table),
    }
    return ok({ ...graded.value, explanation })
  },
  vary: (problem, random) => varyWithJokers(problem, random, discardTable),
}
