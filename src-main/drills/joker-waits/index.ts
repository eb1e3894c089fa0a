import { ok } from '@shared/result'
import { LONG_SUIT, longestSuit } from '../common/features'
import { positionIn } from '../common/hand-question'
import { varyPosition } from '../common/symmetry'
import { themesWhere, type Drill } from '../drill'
import { everyWait } from '../waits'
import { gradeWaits } from '../waits/grade'
import { proposer } from './generate'
import { reduceGoal } from './reduction'

export const jokerWaits: Drill<'joker-waits'> = {
  ...everyWait,
  proposer,
  themes(question) {
    const position = positionIn(question)
    return [
      reduceGoal(position).shape,
      ...themesWhere({
        'several-jokers': position.hand.jokers.length > 1,
        'long-suit': longestSuit(position.hand.tiles) >= LONG_SUIT,
        'fifth-copy': question.fifthCopyMatters,
      }),
    ]
  },
  grade(question, answer) {
    const position = positionIn(question)
    const graded = gradeWaits(position, answer)
    if (!graded.ok) return graded
    return ok({
      ...graded.value,
      explanation: { ...graded.value.explanation, reduction: reduceGoal(position) },
    })
  },
  vary: varyPosition,
}
