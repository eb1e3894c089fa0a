/** What a session has earned, and what to do after it. */
import type { DrillKind } from '../drills'
import { countsAsRight } from '../drills/help'
import type { ExplainedAttempt, Rated } from '../drills/question'
import { LEVELS, type Level } from '../drills/spec'
import type { SessionPlan } from './session'

type Answered = Pick<ExplainedAttempt, 'kind' | 'verdict' | 'help' | 'moved'>

export interface RatingMove {
  kind: DrillKind
  from: Rated
  to: Rated
}

export interface Reward {
  answers: number
  right: number
  /** For each drill whose rating moved, from before its first answer to after its last. */
  moves: RatingMove[]
  newLevels: RatingMove[]
  isRecord: boolean
  /** It has a new level or a record. */
  isSpecial: boolean
}

/** The change between the ratings as they are shown, so that the figures on screen add up. */
export const ratingChange = ({ from, to }: Omit<RatingMove, 'kind'>): number =>
  Math.round(to.rating) - Math.round(from.rating)

/** `record` is the best run before this one, where the session can set one. */
export function rewardOf(attempts: Answered[], record?: number): Reward {
  const byKind = new Map<DrillKind, RatingMove>()
  for (const { kind, moved } of attempts)
    if (moved) byKind.set(kind, { kind, from: (byKind.get(kind) ?? moved).from, to: moved.to })
  const moves = [...byKind.values()]
  const newLevels = moves.filter(({ from, to }) => to.level > from.level)
  const right = attempts.filter(countsAsRight).length
  const isRecord = record !== undefined && right > record
  return {
    answers: attempts.length,
    right,
    moves,
    newLevels,
    isRecord,
    isSpecial: isRecord || newLevels.length > 0,
  }
}

export type NextStep =
  { type: 'lesson' | 'retry' | 'repeat' | 'onward' | 'done' } | { type: 'harder'; level: Level }

/** Fewer answers than this say too little to send a player to a lesson or up a level. */
export const ANSWERS_TO_ADVISE = 5

export function nextStepAfter(
  plan: SessionPlan,
  { answers, right }: Reward,
  isShortOfGoal: boolean,
): NextStep {
  const isTelling = plan.source === 'drill' && answers >= ANSWERS_TO_ADVISE
  if (isTelling && right < answers / 2) return { type: 'lesson' }
  if (right < answers) return { type: 'retry' }
  if (plan.source === 'lesson') return { type: 'onward' }
  if (plan.source !== 'drill') return { type: plan.source === 'today' && isShortOfGoal ? 'repeat' : 'done' }
  const { level } = plan
  const harder = isTelling && level !== 'auto' && LEVELS.find((each) => each > level)
  return harder ? { type: 'harder', level: harder } : { type: 'repeat' }
}
