import { prospectOf, waitsOf } from '@main/engine/analyse'
import { countJokers } from '@main/engine/position'
import { ok } from '@shared/result'
import { message } from '@shared/text/message'
import { jokerThemes } from '../jokers/pick'
import { varyWithJokers } from '../jokers/vary'
import { themesWhere, type Drill } from '../kit/drill'
import type { HandProblem } from '../kit/hand-problem'
import { everyWait, readWaits } from '../waits'
import { gradeWaits } from '../waits/grade'
import { waitsClue } from '../waits/hint'
import { proposer } from './generate'
import { fifthCopyDecides, ownRuleDecides, reduceGoal } from './reduction'

export const jokerWaitsDrill: Drill<'joker-waits', HandProblem> = {
  ...everyWait,
  proposer,
  read: (body) => readWaits(body, true),

  themes({ position }) {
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
  hint({ position }) {
    const reduction = reduceGoal(position)
    return [
      message('hints.jokerWaits.setAside', { jokers: countJokers(position) }),
      ...(reduction?.ruledOut.length ? [message('hints.jokerWaits.ownRule')] : []),
      ...(fifthCopyDecides(position) && position.rules.jokerFifthCopy
        ? [message('hints.jokerWaits.fifthCopy')]
        : []),
      waitsClue(position),
    ]
  },
  grade({ position }, answer) {
    const graded = gradeWaits(position, answer)
    if (!graded.ok) return graded
    return ok({
      ...graded.value,
      explanation: { ...graded.value.explanation, reduction: reduceGoal(position) },
    })
  },
  vary: (problem, random) => varyWithJokers(problem, random, (each) => [prospectOf(each)]),
}
