/** From what an action gives up to its verdict. The drills and the review of a game share it, so that they agree. */
import type { Verdict } from '@shared/drills/spec'
import type { Advice, Option } from '@shared/mahjong/coach'
import type { Decision } from '../player'
import { advise, FAIR_MODELS, isSameMove } from '.'

/** Each bar is some points, and a share of what the hand may win, since the coach's error grows with that. */
const BARS = {
  /** Below this, an action is as good as the best. */
  close: { points: 130, share: 0.06 },
  mistake: { points: 220, share: 0.14 },
  blunder: { points: 900, share: 0.25 },
}

/** Two actions with the same discard leave the same hand, so an error in its worth bears on both alike. */
function doubtfulPoints(a: Option, b: Option): number {
  const isSameHand = a.discard !== null && a.discard === b.discard && `${a.tiles}` === `${b.tiles}`
  return isSameHand ? 0 : Math.max(a.win * a.winValue, b.win * b.winValue)
}

/** What the option gives up against the best one. In the last two rounds it weighs placement. */
export const lossOf = ({ options }: Advice, option: Option): number => options[0]!.worth - option.worth

/** The least loss that earns the verdict. */
export function barFor(verdict: keyof typeof BARS, { options }: Advice, option: Option): number {
  const { points, share } = BARS[verdict]
  return points + share * doubtfulPoints(options[0]!, option)
}

/** Kept with the advice, so that the verdicts on all its options run each model once. */
const secondOpinions = new WeakMap<Advice, Advice[]>()

/** The least that the option loses, under the coach's own model and every fair change of it. */
function sureLoss(decision: Decision, advice: Advice, option: Option): number {
  const others = secondOpinions.get(advice) ?? FAIR_MODELS.map((model) => advise(decision, model))
  secondOpinions.set(advice, others)
  const lossIn = (other: Advice): number =>
    lossOf(
      other,
      other.options.find((each) => isSameMove(each, option))!,
    )
  return Math.min(lossOf(advice, option), ...others.map(lossIn))
}

/** `option` is one of the advice's. A mistake or a blunder is a loss that is clear under every fair model. */
export function verdictOf(decision: Decision, advice: Advice, option: Option): Verdict {
  if (lossOf(advice, option) < barFor('close', advice, option)) return 'best'
  const loss = sureLoss(decision, advice, option)
  return (
    (['blunder', 'mistake', 'close'] as const).find((each) => loss >= barFor(each, advice, option)) ?? 'best'
  )
}

export const isClearLoss = (verdict: Verdict): boolean => verdict === 'mistake' || verdict === 'blunder'
