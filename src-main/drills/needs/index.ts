/** In the last round: the smallest win that gains a place, or which wins of a ready hand do. */
import { aftermathOf, aheadOf, valuesFrom, wonEnd } from '@main/engine/game/needs'
import type { Random } from '@main/engine/random'
import { basicPoints, payOut, whyImpossible } from '@main/engine/riichi/payout'
import type { Graded } from '@shared/drills/question'
import type { Method, NeedsQuestion, NeedsSlip, Way } from '@shared/drills/scores'
import type { Grade } from '@shared/drills/spec'
import { formatPayments, type Payments } from '@shared/mahjong/points'
import { DEALER } from '@shared/mahjong/standing'
import { WINDS } from '@shared/mahjong/tiles'
import { formatHand, formatTiles } from '@shared/notation'
import { plainText } from '@shared/notation/answers'
import { fail, ok, type Result } from '@shared/result'
import { message } from '@shared/text/message'
import { windName } from '@shared/text/names'
import type { Drill } from '../kit/drill'
import { withPointsMoved } from '../kit/scores'
import { readPayment } from '../points/read-payment'
import { samePayments } from '../points/slips'
import { varyPosition } from '../wins/vary'
import { isWorthAsking, proposer } from './generate'
import { cellsOf, handSlipIn, readEnough } from './hand'
import { methodFor, payerIn, slipIn } from './method'
import { needsThemes, readNeeds, waitsIn, type NeedsProblem } from './problem'

type HandProblem = Extract<NeedsProblem, { cells: unknown }>

const HAN_AND_FU = /^(\d{1,2}) ?(?:han|[翻飜]),? ?(\d{2,3}) ?(?:fu|符)?$/

/** A payment, or the han and fu of a hand. One that is the right win's with its honba added is taken as that win. */
function readWin(typed: string, body: NeedsQuestion, way: Way, { smallest }: Method): Result<Payments> {
  const how = { dealer: body.seat === DEALER, tsumo: way === 'self-draw', honba: 0 }
  const [han, fu] = HAN_AND_FU.exec(plainText(typed))?.slice(1).map(Number) ?? []
  if (han !== undefined && fu !== undefined) {
    const impossible = whyImpossible(han, fu, how.tsumo)
    if (impossible) return { ok: false, error: { code: 'bad-answer', ...impossible } }
    return ok(payOut(basicPoints(han, fu, body.rules), how, body.rules).payments)
  }
  const given = readPayment(typed, how, body.rules)
  if (!given.ok) return given
  const isAWin = valuesFrom(body, payerIn(body, way)).some(({ payout }) =>
    samePayments(payout.payments, given.value),
  )
  const withHonba = payOut(smallest!.payout, { ...how, honba: body.honba }, body.rules).payments
  return !isAWin && samePayments(withHonba, given.value) ? ok(smallest!.payout.payments) : given
}

const totalOf = (payments: Payments, seats: number): number => {
  if ('discarder' in payments) return payments.discarder
  return (seats - 2) * payments.nonDealer + ('dealer' in payments ? payments.dealer : payments.nonDealer)
}

/** To aim a little high loses no place at a real table, and to aim low does. */
function gradeOf(slip: NeedsSlip | null, { smallest, smaller }: Method, total: number): Grade {
  if (!slip) return { verdict: 'best', cost: 0 }
  const needed = smallest!.payout.points
  const least = slip === 'no-such-win' ? (smaller?.payout.points ?? 0) : needed
  return total > least && total <= 1.35 * needed
    ? { verdict: 'close', cost: 0.15 }
    : { verdict: 'mistake', cost: 0.5 }
}

function gradeHand(
  { body, ready, cells: right, methods }: HandProblem,
  typed: string[],
): Result<Graded<'needs'>> {
  const given = readEnough(typed, right.length)
  if (!given.ok) return given
  const cells = right.map((cell, at) => ({ ...cell, given: given.value[at]! }))
  const wrong = cells.filter(({ enough, given }) => enough !== given).length
  return ok({
    verdict: wrong > 1 ? 'mistake' : wrong ? 'close' : 'best',
    cost: wrong / cells.length,
    explanation: { methods, cells, slip: handSlipIn(body, ready, cells) },
  })
}

function variedHand({ body, ready }: HandProblem, random: Random): NeedsQuestion['asks'] {
  const { position } = varyPosition(ready.position, random)
  const waits = waitsIn(cellsOf(body, { ...ready, position }))
  return { hand: formatHand(position.hand), dora: formatTiles(position.indicators), waits }
}

export const needsDrill: Drill<'needs', NeedsProblem> = {
  proposer,
  read: readNeeds,
  themes: needsThemes,

  solve: (problem) =>
    'cells' in problem
      ? { enough: problem.cells.map(({ enough }) => enough) }
      : { payment: formatPayments(problem.method.smallest!.payout.payments) },

  hint(problem) {
    const { body } = problem
    const way = 'way' in problem ? problem.way : 'anyone'
    const { opponent, gap, swing } = methodFor(body, way)
    return [
      message('hints.needs.gap', { gap, wind: windName(opponent) }),
      ...(body.honba + body.sticks ? [message('hints.needs.counters')] : []),
      message('way' in problem ? `hints.needs.swing.${swing}` : 'hints.needs.hand'),
    ]
  },

  grade(problem, answer) {
    if ('cells' in problem && 'enough' in answer) return gradeHand(problem, answer.enough)
    if ('cells' in problem || 'enough' in answer) return fail('bad-answer', 'answerFaults.notAnAnswer')
    const { body, way, method } = problem
    const given = readWin(answer.payment, body, way, method)
    if (!given.ok) return given
    const { payout } = method.smallest!
    const slip = samePayments(payout.payments, given.value) ? null : slipIn(body, way, method, given.value)
    const after = aftermathOf(body, wonEnd(body, payerIn(body, way), payout))
    return ok({
      ...gradeOf(slip, method, totalOf(given.value, body.scores.length)),
      explanation: { method, after, given: given.value, slip },
    })
  },

  describe(problem) {
    const { scores, seat, place, honba, sticks, rules, game } = problem.body
    const byWind = Object.fromEntries(scores.map((score, at) => [WINDS[at]!, score]))
    return {
      position: { op: 'needs', scores: byWind, seat: WINDS[seat], place, honba, sticks, rules, game },
      solution:
        'cells' in problem
          ? { enough: problem.cells.map(({ enough }) => enough) }
          : {
              points: problem.method.smallest!.payout.points,
              payments: problem.method.smallest!.payout.payments,
            },
    }
  },

  /** Other gaps, so that the sum has to be done again. */
  vary(problem, random) {
    const { body } = problem
    const scores = withPointsMoved(body.scores, 25, random)
    const rival = aheadOf(body, scores)[body.place - 1]
    if (rival === undefined) return undefined
    const varied = readNeeds({
      ...body,
      scores,
      rival,
      ...('cells' in problem && { asks: variedHand(problem, random) }),
    })
    return varied.ok && isWorthAsking(varied.value) ? varied.value.body : undefined
  },
  signature: (problem) => ('way' in problem ? problem.method.swing : null),
}
