/** A drill that asks for a decision at a real table, made from its `Dilemma`. */
import { writeHand } from '@main/engine/write-position'
import { lossOf, verdictOf } from '@main/players/coach/verdict'
import type { Decision } from '@main/players/player'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import type { DecisionExplanation, DecisionKind, JudgedOption } from '@shared/drills/decisions'
import type { Graded } from '@shared/drills/question'
import type { RevealedHand } from '@shared/drills/table'
import { fail, ok, unwrap, type Result } from '@shared/result'
import type { Drill, Problem } from '../kit/drill'
import { analyzeRequest } from '../kit/hand-problem'
import { readDecision, readHiddenHands } from '../tables/read'
import { varyTable } from '../tables/vary'
import { bodyAt, weigh, type Dilemma, type Weighing } from './dilemma'
import { placeOf } from './facts'
import { proposerFor } from './generate'
import type { Moment } from './redeal'

export interface DecisionProblem<K extends DecisionKind> extends Problem<QuestionOf<K>> {
  decision: Decision
  revealed: RevealedHand[]
  /** It runs the coach when it is first called, since an import reads every stored answer. */
  weighing(): Weighing
}

export interface DecisionDrill<K extends DecisionKind> extends Drill<K, DecisionProblem<K>> {
  /** For a seat that has a decision to make. `read` then says whether it is one of this drill. */
  bodyAt(moment: Moment): QuestionOf<K>
}

/** The loss at which an answer's cost is a half. */
const HALF_COST = 2000

const judged = (weighing: Weighing): JudgedOption[] =>
  weighing.options.map((option) => ({ ...option, verdict: verdictOf(weighing, weighing.advice, option) }))

export function decisionDrill<K extends DecisionKind>(dilemma: Dilemma<K, string>): DecisionDrill<K> {
  function read(body: QuestionOf<K>): Result<DecisionProblem<K>> {
    const read = readDecision(body.table)
    if (!read.ok) return read
    const decision = read.value
    const fault = dilemma.faultIn(decision)
    if (fault) return fault
    if (JSON.stringify(dilemma.bodyOf(body, decision)) !== JSON.stringify(body))
      return fail('bad-request', 'decisions.faults.otherCalls')
    const revealed = readHiddenHands(decision.view, body.secret)
    if (!revealed.ok) return revealed
    let weighing: Weighing | undefined
    return ok({
      body,
      decision,
      revealed: revealed.value,
      weighing: () => (weighing ??= weigh(dilemma, decision)),
    })
  }

  function grade(problem: DecisionProblem<K>, { action }: AnswerOf<K>): Result<Graded<K>> {
    const weighing = problem.weighing()
    const { advice, view, byPoints = null } = weighing
    const options = judged(weighing)
    const chosen = options.find((option) => dilemma.keysOf(option, advice).includes(action))
    if (!chosen) return dilemma.refuse(action, problem.decision)
    const explanation: DecisionExplanation = {
      ...dilemma.explain(weighing, dilemma.ruleOf(weighing)),
      options,
      rival: options.find(({ key }) => key === weighing.rival?.key) ?? null,
      chosen,
      placement: advice.placement && { place: placeOf(view), byPoints },
      revealed: problem.revealed,
    }
    const loss = chosen.verdict === 'best' ? 0 : lossOf(advice, chosen)
    return ok({ verdict: chosen.verdict, cost: loss / (loss + HALF_COST), explanation } as Graded<K>)
  }

  return {
    proposer: (options) => proposerFor(dilemma, options),
    bodyAt: (moment) => bodyAt(dilemma, moment),
    read,
    grade,
    themes: ({ decision }) => dilemma.themes(decision),
    hint: ({ decision }) => dilemma.hint(decision),

    solve(problem) {
      const { best, advice } = problem.weighing()
      return { action: dilemma.keysOf(best, advice)[0]! } as AnswerOf<K>
    },

    describe(problem) {
      const weighing = problem.weighing()
      const right = judged(weighing).filter(({ verdict }) => verdict === 'best')
      const actions = right.flatMap((option) => dilemma.keysOf(option, weighing.advice))
      return {
        position: analyzeRequest(writeHand(weighing.view.position)),
        solution: { actions, plan: weighing.best.plan },
      }
    },

    vary({ body }, random) {
      const varied = varyTable(body, random)
      return dilemma.bodyOf(varied, unwrap(readDecision(varied.table)))
    },

    signature: (problem) => problem.weighing().best.plan,
  }
}
