/** Finds a decision with a clear answer in rounds that coaches play. */
import { barFor, isClearLoss, lossOf } from '@main/players/coach/verdict'
import type { Decision } from '@main/players/player'
import type { QuestionOf } from '@shared/drills'
import { isNearTheEnd, type DecisionKind, type Plan } from '@shared/drills/decisions'
import { LEVELS, type Level } from '@shared/drills/spec'
import type { GeneratorOptions } from '../kit/drill'
import { coachedDecisions } from '../tables/deal'
import { bodyAt, weigh, type Dilemma, type PlannedOption, type Weighing } from './dilemma'
import { judge } from './judge'
import { decisionAt, turnsAfterRiichi, type Moment, type Turn } from './redeal'

/** How far a question is from what was wished. The first round takes only what was, and each one after reaches a step further. */
const DISTANCE = { sameLevel: 1, eachLevel: 1, otherPlan: 6, otherMargin: 0.5 }
/** The decisions of one hand are much alike, so after this many a new round is the better use of the time. */
const TRIES_FOR_A_HAND = 6

/** The margin that each level seeks, as a multiple of the least that is clear. */
const MARGINS: Record<Level, [least: number, most: number]> = {
  1: [2, Infinity],
  2: [1.5, Infinity],
  3: [1, Infinity],
  4: [1, 6],
  5: [1, 4],
}

const marginOf = ({ advice, rival }: Weighing): number =>
  rival ? lossOf(advice, rival) / barFor('mistake', advice, rival) : 0

/** The natural ways to follow the right plan are all best, and those to follow the other are all clear mistakes. */
function isClear<K extends DecisionKind>(dilemma: Dilemma<K, string>, weighing: Weighing): boolean {
  const { advice, options, best, rival } = weighing
  if (!rival || !dilemma.isRealChoice(weighing, rival)) return false
  const isAsGood = (option: PlannedOption): boolean =>
    lossOf(advice, option) < barFor('close', advice, option)
  const [right, wrong] = [
    options.filter(({ plan }) => plan === best.plan),
    options.filter(({ plan }) => plan !== best.plan),
  ]
  if (right.some((option) => !isAsGood(option) && dilemma.isNatural(option, weighing))) return false
  // This comes last, since it runs every fair model.
  return wrong.every((option) => {
    const verdict = judge(weighing, advice, option)
    return option.shanten > rival.shanten ? verdict !== 'best' : isClearLoss(verdict)
  })
}

interface Candidate extends Moment {
  decision: Decision
  /** The plan that its look suggests, which the coach must bear out. */
  plan: Plan
  distance: number
  weighing?: Weighing
}

/** The answer is chosen before the table, so that each plan is right as often as the other. */
export function proposerFor<K extends DecisionKind>(
  dilemma: Dilemma<K, string>,
  options: GeneratorOptions,
): () => QuestionOf<K> | undefined {
  const { level, random, theme } = options
  const plans = Object.keys(dilemma.levels) as Plan[]
  const asked = plans.flatMap((plan) => Object.values(dilemma.levels[plan]!).flat())
  const wishedPlan = random.pick(plans)
  const byLevel = dilemma.levels[wishedPlan]!
  const wished = random.pick(byLevel[level])
  const planOf = (rule: string): Plan => rule.split('.')[0] as Plan

  function distanceOf(rule: string): number {
    if (!asked.includes(rule)) return Infinity
    if (planOf(rule) !== wishedPlan) return theme ? DISTANCE.otherPlan : Infinity
    if (rule === wished) return 0
    const gaps = LEVELS.flatMap((each) => (byLevel[each].includes(rule) ? Math.abs(each - level) : []))
    return DISTANCE.sameLevel + Math.min(...gaps) * DISTANCE.eachLevel
  }

  function candidateAt(moment: Moment): Candidate | undefined {
    const decision = decisionAt(moment)
    // With a win to take, there is nothing to decide.
    if (dilemma.faultIn(decision) || decision.actions.some(({ type }) => type === 'win')) return undefined
    if (theme && !dilemma.themes(decision).some((each) => each === theme)) return undefined
    const [rule] = dilemma.suggests(decision).sort((a, b) => distanceOf(a) - distanceOf(b))
    return rule ? { ...moment, decision, plan: planOf(rule), distance: distanceOf(rule) } : undefined
  }

  let reach = 0
  /** Those that are too far from what was wished, for now. */
  let waiting: Candidate[] = []

  function questionOf(candidate: Candidate): QuestionOf<K> | undefined {
    const { decision, plan } = candidate
    const weighing = (candidate.weighing ??= weigh(dilemma, decision))
    const [margin, [least, most]] = [marginOf(weighing), MARGINS[level]]
    if (weighing.best.plan !== plan || margin < 1) return undefined
    candidate.distance =
      distanceOf(dilemma.ruleOf(weighing)) + (margin < least || margin > most ? DISTANCE.otherMargin : 0)
    if (candidate.distance > reach) waiting.push(candidate)
    else if (isClear(dilemma, weighing)) return bodyAt(dilemma, candidate)
    return undefined
  }

  function* turnsOfARound(): Generator<Turn, void> {
    for (const { table, view } of coachedDecisions(options)) {
      if (theme === 'last-rounds' && !isNearTheEnd(view)) return
      if (view.drawn === null) continue
      const turn = { table, seat: view.seat, view }
      yield turn
      if (theme === 'against-riichi' || dilemma.needsThreat(wished)) yield* turnsAfterRiichi(turn, random)
    }
  }

  function fromARound(): QuestionOf<K> | undefined {
    const tries = new Map<string, number>()
    for (const turn of turnsOfARound()) {
      const [candidate] = dilemma
        .momentsNear(turn, random)
        .flatMap((moment) => candidateAt(moment) ?? [])
        .sort((a, b) => a.distance - b.distance)
      if (!candidate || candidate.distance === Infinity) continue
      const hand = `${candidate.seat} ${candidate.distance}`
      tries.set(hand, (tries.get(hand) ?? 0) + 1)
      if (tries.get(hand)! > TRIES_FOR_A_HAND) continue
      if (candidate.distance > reach) waiting.push(candidate)
      else {
        const question = questionOf(candidate)
        if (question) return question
      }
    }
    reach = Math.floor(reach) + 1 + DISTANCE.otherMargin
    return undefined
  }

  return () => {
    waiting = waiting.toSorted((a, b) => a.distance - b.distance)
    return waiting[0] && waiting[0].distance <= reach ? questionOf(waiting.shift()!) : fromARound()
  }
}
