/** Finds what a wrong payment would have been right for. */
import { basicPoints, payOut, whyImpossible } from '@main/engine/riichi/payout'
import type { Grade } from '@shared/drills/spec'
import {
  formatPayments,
  honbaPoints,
  type BasicPoints,
  type HowWon,
  type Payments,
  type Share,
} from '@shared/mahjong/points'
import { lacksASeat, type Rules } from '@shared/mahjong/rules'
import type { PaymentSlip } from '@shared/notation/answers'

export interface Valued extends HowWon {
  /** 0 for a yakuman, which has neither han nor fu. */
  han: number
  fu: number
  rules: Rules
}

export const FU_STEPS = [20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110]

/** Slips of the last step, by a player who had the hand's value right. */
const SMALL_SLIPS: PaymentSlip['type'][] = [
  'no-honba',
  'honba-each',
  'honba-of-four',
  'other-share',
  'rounding',
  'kiriage',
  'total',
]

export const samePayments = (a: Payments, b: Payments): boolean => formatPayments(a) === formatPayments(b)

/** The likeliest first. */
function* slipsOf(win: Valued, points: BasicPoints): Generator<[PaymentSlip, Payments]> {
  const { han, fu, rules } = win
  const payout = payOut(points, win, rules)
  const paying = (sum: (share: Share) => number): Payments =>
    Object.fromEntries(payout.shares.map((share) => [share.payer, sum(share)])) as Payments
  const valued = (other: BasicPoints): Payments => payOut(other, win, rules).payments

  yield [{ type: 'no-honba' }, paying((share) => share.pays - share.honba)]
  yield [{ type: 'honba-each' }, paying((share) => share.pays - share.honba + honbaPoints(rules) * win.honba)]
  if (lacksASeat(rules)) {
    yield [
      { type: 'other-share' },
      payOut(points, win, { ...rules, sharedSelfDraw: !rules.sharedSelfDraw }).payments,
    ]
    if (!win.tsumo) yield [{ type: 'honba-of-four' }, payOut(points, win, {}).payments]
  }
  if (points.formula)
    yield [{ type: 'kiriage' }, valued(basicPoints(han, fu, { ...rules, kiriage: !rules.kiriage }))]
  yield [{ type: 'other-seat' }, payOut(points, { ...win, dealer: !win.dealer }, rules).payments]
  yield [{ type: 'other-win' }, payOut(points, { ...win, tsumo: !win.tsumo }, rules).payments]
  if (win.tsumo) yield [{ type: 'total' }, { nonDealer: payout.total }]
  for (const round of [(sum: number) => sum, (sum: number) => sum - (sum % 100)])
    yield [
      { type: 'rounding' },
      paying((share) => round(points.basic * share.multiplier) + share.pays - share.rounded),
    ]
  if (points.formula) yield [{ type: 'no-limit' }, valued({ ...points, basic: points.formula })]
  if (!han) return
  for (const other of [han - 1, han + 1])
    if (other > 0) yield [{ type: 'han', han: other }, valued(basicPoints(other, fu, rules))]
  for (const other of FU_STEPS.toSorted((a, b) => Math.abs(a - fu) - Math.abs(b - fu)))
    if (!whyImpossible(han, other, win.tsumo))
      yield [{ type: 'fu', fu: other }, valued(basicPoints(han, other, rules))]
}

export function gradePayments(
  win: Valued,
  points: BasicPoints,
  given: Payments,
): Grade & { slip: PaymentSlip | null } {
  if (samePayments(payOut(points, win, win.rules).payments, given))
    return { verdict: 'best', cost: 0, slip: null }
  const slip = [...slipsOf(win, points)].find(([, payments]) => samePayments(payments, given))?.[0] ?? null
  const isSmall = slip && SMALL_SLIPS.includes(slip.type)
  return isSmall ? { verdict: 'close', cost: 0.15, slip } : { verdict: 'mistake', cost: 0.5, slip }
}
