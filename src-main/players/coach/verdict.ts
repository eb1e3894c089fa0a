/** From what an action gives up to its verdict. The drills and the review of a game share it, so that they agree. */
import type { Verdict } from '@shared/drills/spec'
import type { Advice, Option } from '@shared/mahjong/coach'
import type { Decision } from '../player'
import { FAIR_MODELS, isSameMove, rankMoves, type RankedMove } from '.'

/** Each bar is some points, and a share of what the hand may win, since the coach's error grows with that. */
const BARS = {
  /** Below this, an action is as good as the best. */
  close: { points: 130, share: 0.06 },
  mistake: { points: 220, share: 0.14 },
  blunder: { points: 900, share: 0.25 },
}

/** Two actions with the same discard leave the same hand, so an error in its worth bears on both much alike. */
const isSameHand = (a: Option, b: Option): boolean =>
  a.discard !== null && a.discard === b.discard && `${a.tiles}` === `${b.tiles}`

/** What the option gives up against the best one. In the last two rounds it weighs placement. */
export const lossOf = ({ options }: Advice, option: Option): number => options[0]!.worth - option.worth

/** The least loss that earns the verdict. */
export function barFor(verdict: keyof typeof BARS, { options }: Advice, option: Option): number {
  const { points, share } = BARS[verdict]
  const best = options[0]!
  if (verdict !== 'blunder' && isSameHand(best, option)) return points
  return points + share * Math.max(best.win * best.winValue, option.win * option.winValue)
}

/** Kept with the advice, so that the verdicts on all its options run each model once. */
const secondOpinions = new WeakMap<Advice, RankedMove[][]>()

/** The least that the option loses, under the coach's own model and every fair change of it. */
function sureLoss(decision: Decision, advice: Advice, option: Option): number {
  const others = secondOpinions.get(advice) ?? FAIR_MODELS.map((model) => rankMoves(decision, model))
  secondOpinions.set(advice, others)
  const lossIn = (moves: RankedMove[]): number =>
    moves[0]!.worth - moves.find((each) => isSameMove(each, option))!.worth
  return Math.min(lossOf(advice, option), ...others.map(lossIn))
}

/**
 * What a loss rests on besides the coach's word. It is `plain` where the choice gains nothing that a player can count,
 * `usual` where a common rule of play is against it, and `disputed` where good players differ.
 */
export type Footing = 'plain' | 'usual' | 'disputed'

/** A plain loss is clear where every fair model leaves this share of the lowest bar. */
const PLAINLY_CLEAR = 0.5
/** No loss below this is worth calling a mistake. */
const LEAST_MISTAKE = 200

/** `option` is one of the advice's. `footingOf` is asked only for a loss that could matter. */
export function verdictOf(
  decision: Decision,
  advice: Advice,
  option: Option,
  footingOf: () => Footing,
): Verdict {
  const least = barFor('close', advice, option)
  if (lossOf(advice, option) < least) return 'best'
  const loss = sureLoss(decision, advice, option)
  if (loss < PLAINLY_CLEAR * least) return 'best'
  const footing = footingOf()
  if (loss >= barFor('blunder', advice, option)) return footing === 'disputed' ? 'mistake' : 'blunder'
  if (footing === 'plain' && lossOf(advice, option) >= LEAST_MISTAKE) return 'mistake'
  if (footing === 'usual' && loss >= barFor('mistake', advice, option)) return 'mistake'
  return loss >= least ? 'close' : 'best'
}

export const isClearLoss = (verdict: Verdict): boolean => verdict === 'mistake' || verdict === 'blunder'
