import { prospectOf } from '@main/engine/analyse'
import { ok } from '@shared/result'
import { positionIn } from '../common/hand-question'
import { themesWhere, type Drill } from '../drill'
import { jokerThemes } from '../jokers/themes'
import { varyWithJokers } from '../jokers/vary'
import { waitsOf } from '../jokers/what-if'
import { everyWait } from '../waits'
import { gradeWaits } from '../waits/grade'
import { proposer } from './generate'
import { fifthCopyDecides, ownRuleDecides, reduceGoal } from './reduction'

export const jokerWaits: Drill<'joker-waits'> = {
  ...everyWait,
  proposer,
  themes(question) {
    const position = positionIn(question)
    const reduction = reduceGoal(position)
    return [
      ...jokerThemes(position),
      ...(reduction ? [reduction.shape] : []),
      ...themesWhere({
        'own-rule': ownRuleDecides(position, waitsOf(position).length),
        'fifth-copy': fifthCopyDecides(position),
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
  vary: (question, random) => varyWithJokers(question, random, (each) => [prospectOf(positionIn(each))]),
}
