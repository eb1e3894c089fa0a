/** What sets one drill of decisions apart from the others, and the coach's advice sorted into its two plans. */
import type { Random } from '@main/engine/random'
import { advise } from '@main/players/coach'
import type { Decision } from '@main/players/player'
import type { QuestionOf, ThemeOf } from '@shared/drills'
import type { DecisionKind, DecisionQuestion, Plan, Reasoning } from '@shared/drills/decisions'
import type { Level } from '@shared/drills/spec'
import type { Advice, Option } from '@shared/mahjong/coach'
import type { Failed } from '@shared/result'
import type { Message } from '@shared/text/message'
import { writeDecision, writeHiddenHands } from '../tables/write'
import { decisionAt, type Moment, type Turn } from './redeal'

export interface PlannedOption extends Option {
  plan: Plan
}

export interface Weighing extends Decision {
  advice: Advice
  /** The answers, the best first. */
  options: PlannedOption[]
  best: PlannedOption
  /** The best answer of the other plan, among those that keep the hand nearest to ready. */
  rival: PlannedOption | undefined
  /** The plan that points alone would choose, where placement makes it another. */
  byPoints: Plan | undefined
}

/** `Rule` names a reason in the catalogue, after its plan: `fold.far`. */
export interface Dilemma<K extends DecisionKind, Rule extends string> {
  /** Why the decision is not one of this drill, if it is not. It does not run the coach. */
  faultIn(decision: Decision): Failed | undefined
  /** The body of a question, where it holds more than the table. */
  bodyOf(dealt: DecisionQuestion, decision: Decision): QuestionOf<K>
  /** The answers among the coach's options, in the same order. */
  answersIn(options: Option[]): PlannedOption[]
  /** The keys that stand for an answer. */
  keysOf(option: Option, advice: Advice): string[]
  /** Why a key is no answer. */
  refuse(key: string, decision: Decision): Failed
  themes(decision: Decision): ThemeOf<K>[]
  hint(decision: Decision): Message[]
  ruleOf(weighing: Weighing): Rule
  explain(weighing: Weighing, rule: Rule): Reasoning

  /** Moments that could be questions of this drill, from a turn on which a seat has just drawn. */
  momentsNear(turn: Turn, random: Random): Moment[]
  /** Whether the rule is about an opponent's riichi. */
  needsThreat(rule: Rule): boolean
  /** The rules that a glance at the table suggests. Only where there is one is the coach asked. */
  suggests(decision: Decision): Rule[]
  /** Whether a player would feel the pull of both plans. */
  isRealChoice(weighing: Weighing, rival: PlannedOption): boolean
  /** Whether a good player might carry the right plan out in this way, in place of the best. */
  isNatural(option: PlannedOption, weighing: Weighing): boolean
  /** For each plan and level, the rules that it asks for. No other rule is ever asked. */
  levels: Partial<Record<Plan, Record<Level, Rule[]>>>
}

/** The question that a seat faces, at a table from any source. */
export const bodyAt = <K extends DecisionKind>(
  { bodyOf }: Pick<Dilemma<K, string>, 'bodyOf'>,
  { table, seat }: Moment,
): QuestionOf<K> =>
  bodyOf(
    { table: writeDecision(table, seat), secret: writeHiddenHands(table, seat) },
    decisionAt({ table, seat }),
  )

/** Figures are shown to the nearest hundred. */
const SAME_POINTS = 100

export function weigh(
  { answersIn }: Pick<Dilemma<DecisionKind, string>, 'answersIn'>,
  { view, actions }: Decision,
  advice = advise({ view, actions }),
): Weighing {
  const options = answersIn(advice.options)
  const best = options[0]!
  const [richest] = options.toSorted((a, b) => b.points - a.points)
  const [rival] = options.filter(({ plan }) => plan !== best.plan).sort((a, b) => a.shanten - b.shanten)
  const isOutweighed = options.every(
    ({ plan, points }) => plan !== best.plan || richest!.points - points > SAME_POINTS,
  )
  const byPoints = advice.placement && isOutweighed ? richest!.plan : undefined
  return { view, actions, advice, options, best, rival, byPoints }
}

/** The first option of each name. A red five and a plain one share theirs. */
export const firstOfEach = (options: Option[], nameOf: (option: Option) => string): Option[] =>
  options.filter((option, at) => options.findIndex((each) => nameOf(each) === nameOf(option)) === at)

/** The first rule whose test holds. */
export const firstRule = <Rule extends string>(tests: Record<Rule, boolean>): Rule | undefined =>
  (Object.keys(tests) as Rule[]).find((rule) => tests[rule])
