import { analyse, prospectOf } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import type { Grade } from '@shared/drills/spec'
import { ok } from '@shared/result'
import { analyzeRequest, positionIn } from '../common/hand-question'
import { varyShapes } from '../common/unrelated-sets'
import type { Drill } from '../drill'
import { proposer } from './generate'
import { shantenThemes, wantsFifthCopy } from './traps'

const solve: Drill<'shanten'>['solve'] = (question) => ({ shanten: prospectOf(positionIn(question)).shanten })

function gradeSteps(stepsOff: number): Grade {
  if (!stepsOff) return { verdict: 'best', cost: 0 }
  return stepsOff === 1 ? { verdict: 'mistake', cost: 0.5 } : { verdict: 'blunder', cost: 1 }
}

export const shanten: Drill<'shanten'> = {
  proposer,
  themes: (question) => shantenThemes(positionIn(question)),
  solve,
  grade(question, answer) {
    const position = positionIn(question)
    const prospect = prospectOf(position)
    const explanation = {
      prospect,
      forms: analyse(position).forms,
      nearest: arrange(position.hand),
      wantsFifthCopy: wantsFifthCopy(position),
    }
    return ok({ ...gradeSteps(Math.abs(answer.shanten - prospect.shanten)), explanation })
  },
  describe: (question) => ({ position: analyzeRequest(question), solution: solve(question) }),
  vary: varyShapes,
  essence: (question) => analyse(positionIn(question)).forms,
}
