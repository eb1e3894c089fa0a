import { analyse, prospectOf } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import type { AnswerOf } from '@shared/drills'
import { MOST_SHANTEN } from '@shared/drills/hands'
import type { Grade } from '@shared/drills/spec'
import { fail, ok } from '@shared/result'
import { message, type Message } from '@shared/text/message'
import type { Drill } from '../kit/drill'
import { analyzeRequest, readHand, type HandProblem } from '../kit/hand-problem'
import { finishedSets, shapesOf } from '../kit/hints'
import { varyShapes } from '../kit/symmetry'
import { proposer, shantenThemes, wantsFifthCopy } from './generate'

const solve = ({ position }: HandProblem): AnswerOf<'shanten'> => ({ shanten: prospectOf(position).shanten })

function gradeSteps(stepsOff: number): Grade {
  if (!stepsOff) return { verdict: 'best', cost: 0 }
  return stepsOff === 1 ? { verdict: 'mistake', cost: 0.5 } : { verdict: 'blunder', cost: 1 }
}

function hint({ position }: HandProblem): Message[] {
  const { form, groups } = arrange(position)
  if (form !== 'standard') return [message(`hints.forms.${form}`), message(`hints.shanten.${form}`)]
  const sets = finishedSets(groups)
  const [count, blocks] = [sets.length, groups.length]
  return [
    message('hints.shanten.standard', {
      start: 2 * (blocks - 1),
      blocks,
      withoutPair: blocks - 1,
      called: position.hand.melds.length,
    }),
    count ? message('hints.shanten.sets', { count, sets: shapesOf(sets) }) : message('hints.shanten.blocks'),
    ...(wantsFifthCopy(position) ? [message('hints.shanten.fifthCopy')] : []),
  ]
}

export const shantenDrill: Drill<'shanten', HandProblem> = {
  proposer,
  read(body) {
    const problem = readHand(body, { turn: 'draw', jokers: false })
    const shanten = problem.ok ? prospectOf(problem.value.position).shanten : 0
    return shanten > MOST_SHANTEN
      ? fail('bad-request', 'questionFaults.tooFar', { shanten, most: MOST_SHANTEN })
      : problem
  },
  themes: ({ position }) => shantenThemes(position),
  solve,
  hint,
  grade({ position }, answer) {
    const prospect = prospectOf(position)
    const explanation = {
      prospect,
      forms: analyse(position).forms,
      nearest: arrange(position),
      wantsFifthCopy: wantsFifthCopy(position),
    }
    return ok({ ...gradeSteps(Math.abs(answer.shanten - prospect.shanten)), explanation })
  },
  describe: (problem) => ({ position: analyzeRequest(problem.body), solution: solve(problem) }),
  vary: varyShapes,
  signature: ({ position }) => analyse(position).forms,
}
