import { basicPoints, payOut, yakumanPoints } from '@main/engine/riichi/payout'
import { equalScores } from '@main/engine/riichi/score'
import { isDealer } from '@main/engine/win'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import type { Graded } from '@shared/drills/question'
import { SCORE_STEPS, type ScoreStep } from '@shared/drills/scoring'
import type { Grade } from '@shared/drills/spec'
import type { BasicPoints, HowWon, Payments } from '@shared/mahjong/points'
import type { Score } from '@shared/mahjong/riichi/score'
import type { Rules } from '@shared/mahjong/rules'
import { parseCount, parseHan, type HanCall } from '@shared/notation/answers'
import { ok, type Result } from '@shared/result'
import { readPayment } from '../points/read-payment'
import { gradePayments, samePayments } from '../points/slips'
import { explainWin, type WinProblem } from '../wins/scored-win'
import { fuSlip, hanSlip, isRightHan } from '../wins/slips'

/** A step that was not asked is undefined. Fu that was left empty is null. */
interface CalledScore {
  han?: HanCall
  fu?: number | null
  payments?: Payments
}

function readCall(
  asks: ScoreStep[],
  answer: AnswerOf<'score'>,
  win: HowWon,
  rules: Rules,
): Result<CalledScore> {
  const han = asks.includes('han') ? parseHan(answer.han ?? '') : ok(undefined)
  if (!han.ok) return han
  const fu = asks.includes('fu') ? parseCount(answer.fu ?? '', 'fu') : ok(undefined)
  if (!fu.ok) return fu
  const payments = asks.includes('payment') ? readPayment(answer.payment ?? '', win, rules) : ok(undefined)
  return payments.ok ? ok({ han: han.value, fu: fu.value, payments: payments.value }) : payments
}

/** On a limit hand the fu may be left out, and any will do that reaches the limit too. */
function isRightFu({ han, fu, payout }: Score, given: number | null, rules: Rules): boolean {
  if (!payout.limit) return given === fu?.rounded
  return given === null || payout.formula === null || basicPoints(han, given, rules).limit !== null
}

function wrongSteps(score: Score, { han, fu, payments }: CalledScore, rules: Rules): ScoreStep[] {
  const isWrong = {
    han: han !== undefined && !isRightHan(score, han),
    fu: fu !== undefined && !isRightFu(score, fu, rules),
    payment: payments !== undefined && !samePayments(score.payout.payments, payments),
  }
  return SCORE_STEPS.filter((step) => isWrong[step])
}

/** What the hand would be worth by the player's own han and fu. */
function pointsCalled(score: Score, { han = score, fu }: CalledScore, rules: Rules): BasicPoints {
  return han.yakuman ? yakumanPoints(han.yakuman) : basicPoints(han.han, fu ?? score.fu?.rounded ?? 0, rules)
}

export function gradeScore(
  win: WinProblem<QuestionOf<'score'>>,
  answer: AnswerOf<'score'>,
): Result<Graded<'score'>> {
  const { tsumo, honba } = win.winning
  const { rules, asks } = win.body
  const table = { dealer: isDealer(win.winning), tsumo, honba }
  const read = readCall(asks, answer, table, rules)
  if (!read.ok) return read
  const call = read.value

  const score = equalScores(win.winning, win.score).reduce((nearest, other) =>
    wrongSteps(other, call, rules).length < wrongSteps(nearest, call, rules).length ? other : nearest,
  )
  const wrong = wrongSteps(score, call, rules)
  const miscounted = wrong.filter((step) => step !== 'payment')
  const explained = explainWin(win, score)
  const called = payOut(pointsCalled(score, call, rules), table, rules).payments
  const paid =
    call.payments &&
    gradePayments(
      { ...table, han: score.han, fu: score.fu?.rounded ?? 0, rules },
      score.payout,
      call.payments,
    )
  const paymentFollows =
    wrong.includes('payment') && miscounted.length > 0 && samePayments(called, call.payments!)
  const slips = {
    hanSlip: call.han ? hanSlip(explained, call.han) : null,
    fuSlip: wrong.includes('fu') ? fuSlip(explained, call.fu ?? null) : null,
    paymentSlip: paymentFollows ? null : (paid?.slip ?? null),
  }

  function grade(): Grade {
    if (!miscounted.length) return { verdict: paid?.verdict ?? 'best', cost: paid?.cost ?? 0 }
    const isUnrounded = miscounted.length === 1 && slips.fuSlip?.type === 'rounding'
    const paysTheSame =
      !(call.fu === null && wrong.includes('fu')) && samePayments(called, score.payout.payments)
    const isHarmless = !wrong.includes('payment') && (isUnrounded || paysTheSame)
    return isHarmless
      ? { verdict: 'close', cost: 0.2 }
      : { verdict: 'mistake', cost: 0.3 + 0.15 * wrong.length }
  }
  return ok({ ...grade(), explanation: { ...explained, wrong, ...slips, paymentFollows } })
}
