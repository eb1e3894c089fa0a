/** A drill that asks for a decision at a real table, made from its `Dilemma`. */
import { writeHand } from '@main/engine/write-position'
import { isSameMove } from '@main/players/coach'
import { lossOf } from '@main/players/coach/verdict'
import type { Decision } from '@main/players/player'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import type {
  DecisionExplanation,
  DecisionKind,
  GradedOption,
  JudgedOption,
  Reasoning,
} from '@shared/drills/decisions'
import type { Graded } from '@shared/drills/question'
import type { Grade } from '@shared/drills/spec'
import type { RevealedHand } from '@shared/drills/table'
import type { Advice, Option } from '@shared/mahjong/coach'
import { fail, ok, unwrap, type Result } from '@shared/result'
import type { Drill, Problem } from '../kit/drill'
import { analyzeRequest } from '../kit/hand-problem'
import { readDecision, readHiddenHands } from '../tables/read'
import { varyTable } from '../tables/vary'
import { bodyAt, weigh, type Dilemma, type Weighing } from './dilemma'
import { placeOf } from './facts'
import { proposerFor } from './generate'
import { judge } from './judge'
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
  /** The answer that stands for one of the advice's options, if the drill can ask for both that and the best. */
  answerFor(decision: Decision, advice: Advice, option: Option): string | undefined
  /** Why the best is better than that option, if the two are answers with different plans. */
  contrast(decision: Decision, advice: Advice, option: Option): Reasoning | undefined
}

/** The loss at which an answer's cost is a half. */
const HALF_COST = 2000

export function gradeOf(advice: Advice, option: GradedOption): Grade {
  const loss = option.verdict === 'best' ? 0 : lossOf(advice, option)
  return { verdict: option.verdict, cost: loss / (loss + HALF_COST) }
}

const judged = (weighing: Weighing): JudgedOption[] =>
  weighing.options.map((option) => ({ ...option, verdict: judge(weighing, weighing.advice, option) }))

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
    return ok({ ...gradeOf(advice, chosen), explanation } as Graded<K>)
  }

  /** The weighing with the option as its rival. */
  function against(decision: Decision, advice: Advice, option: Option): Weighing | undefined {
    if (dilemma.faultIn(decision)) return undefined
    const weighing = weigh(dilemma, decision, advice)
    const rival = weighing.options.find((each) => isSameMove(each, option))
    return rival && isSameMove(weighing.best, advice.options[0]!) ? { ...weighing, rival } : undefined
  }

  return {
    proposer: (options) => proposerFor(dilemma, options),
    bodyAt: (moment) => bodyAt(dilemma, moment),
    answerFor: (decision, advice, option) =>
      against(decision, advice, option) && dilemma.keysOf(option, advice)[0],
    contrast(decision, advice, option) {
      const weighing = against(decision, advice, option)
      if (!weighing || weighing.rival!.plan === weighing.best.plan) return undefined
      return dilemma.explain(weighing, dilemma.ruleOf(weighing))
    },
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
