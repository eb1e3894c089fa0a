/** How a round ended: what each player pays or takes and what comes next or, after the last round, the final results. */
import { resultsAfter, roundAfter, settlementOf } from '@main/engine/game/ledger'
import { payOut } from '@main/engine/riichi/payout'
import type { AnswerOf } from '@shared/drills'
import type { SettleExplanation } from '@shared/drills/scores'
import type { Grade } from '@shared/drills/spec'
import { seatsIn } from '@shared/mahjong/game'
import { DEALER } from '@shared/mahjong/standing'
import { WINDS } from '@shared/mahjong/tiles'
import { parseHonba, parseSum, parseWind } from '@shared/notation/sums'
import { fail, ok, type Result } from '@shared/result'
import { message, type Message } from '@shared/text/message'
import { paymentsName, variantName, windName } from '@shared/text/names'
import type { Drill } from '../kit/drill'
import { withPointsMoved } from '../kit/scores'
import { asked, proposer, someClaim, withATie } from './generate'
import { endOf, readSettle, settledAnswer, settleThemes, type SettleProblem } from './problem'
import { isNear, slipIn } from './slips'

const sumsOf = ({ body, end }: SettleProblem): number[] =>
  body.isLast ? resultsAfter(end).map(({ points }) => points) : settlementOf(end).changes

function readSums(typed: string[], isLast: boolean): Result<number[]> {
  const sums: number[] = []
  for (const [seat, text] of typed.entries()) {
    if (isLast && !text.trim())
      return fail('bad-answer', 'settleDrill.faults.noResult', { wind: windName(seat) })
    const sum = parseSum(text, isLast)
    if (!sum.ok) return sum
    sums.push(sum.value)
  }
  // Whatever one player takes, another pays.
  const lacksSigns = sums.filter((sum) => sum > 0).length > 1 && sums.every((sum) => sum >= 0)
  return lacksSigns ? fail('bad-answer', 'settleDrill.faults.noMinus') : ok(sums)
}

function partsOf({ body, end }: SettleProblem): SettleExplanation['parts'] {
  const changesWith = (honba: number): number[] =>
    settlementOf(endOf({ ...body, honba, sticks: 0, riichi: [] })).changes
  const [hands, withHonba] = [changesWith(0), changesWith(body.honba)]
  return {
    hands,
    honba: withHonba.map((change, seat) => change - hands[seat]!),
    sticks: settlementOf(end).changes.map((change, seat) => change - withHonba[seat]!),
  }
}

function readNext({
  dealer = '',
  honba = '',
}: AnswerOf<'settle'>): Result<{ dealer: number; honba: number }> {
  const [wind, count] = [parseWind(dealer), parseHonba(honba)]
  if (!wind.ok) return wind
  return count.ok ? ok({ dealer: WINDS.indexOf(wind.value), honba: count.value }) : count
}

function gradeOf({ wrong: { seats, dealer, honba }, slip }: SettleExplanation): Grade {
  const faults = Number(seats.length > 0) + Number(dealer) + Number(honba)
  if (!faults) return { verdict: 'best', cost: 0 }
  const isSmall = !seats.length || ['no-honba', 'honba-each', 'no-sticks', 'leftover-sticks'].includes(slip!)
  return faults === 1 && isSmall ? { verdict: 'close', cost: 0.15 } : { verdict: 'mistake', cost: 0.5 }
}

export const settleDrill: Drill<'settle', SettleProblem> = {
  proposer,
  read: readSettle,
  themes: settleThemes,

  solve(problem) {
    const next = roundAfter(problem.end)
    const sums = sumsOf(problem).map((sum) => (next ? `${sum}` : (sum / 1000).toFixed(1)))
    return next ? { sums, dealer: WINDS[next.dealer]!, honba: `${next.honba}` } : { sums }
  },

  hint({ body, end }) {
    const hands = end.winners.map(({ seat, from, value }): Message => {
      const { payments } = payOut(
        value,
        { dealer: seat === DEALER, tsumo: seat === from, honba: 0 },
        body.rules,
      )
      return message('hints.settle.hand', { wind: windName(seat), payment: paymentsName(payments) })
    })
    return [
      ...(end.draw
        ? [message('hints.settle.draw', { points: body.game.notReadyPayment, ready: end.ready.length })]
        : hands),
      message(body.isLast ? 'hints.settle.result' : 'hints.settle.next'),
    ]
  },

  grade(problem, answer) {
    const { body, end } = problem
    if (answer.sums.length !== body.scores.length) return fail('bad-answer', 'answerFaults.notAnAnswer')
    const given = readSums(answer.sums, body.isLast)
    if (!given.ok) return given
    const next = roundAfter(end)
    const said = next && readNext(answer)
    if (said && !said.ok) return said
    if (said && said.value.dealer >= body.scores.length)
      return fail('bad-answer', 'handFaults.noSuchSeat', { game: variantName(body.rules) })
    const sums = sumsOf(problem)
    const seats = seatsIn(sums).filter((seat) => !isNear(sums[seat]!, given.value[seat]!))
    const { changes, scores } = settlementOf(end)
    const explanation: SettleExplanation = {
      parts: partsOf(problem),
      changes,
      scores,
      next: next && { dealer: next.dealer, honba: next.honba, sticks: next.sticks },
      results: next ? null : resultsAfter(end),
      wrong: { seats, dealer: said?.value.dealer !== next?.dealer, honba: said?.value.honba !== next?.honba },
      slip: seats.length ? slipIn(problem, given.value) : null,
    }
    return ok({ ...gradeOf(explanation), explanation })
  },

  describe: ({ body: { isLast, ...ended }, end }) => ({
    position: { op: 'settle', ...ended },
    solution: settledAnswer(end),
  }),

  /** Other values and other scores, with the same sort of ending. */
  vary(problem, random) {
    const { body } = problem
    const { ending, isLast } = body
    const seats = body.scores.length
    const keepsValues = isLast && random.chance(0.5)
    const turn = isLast ? 0 : random.int(0, seats - 1)
    const moved = (seat: number): number => (seat + turn) % seats
    const varied = {
      ...body,
      honba: body.honba && (keepsValues ? body.honba : random.int(1, 4)),
      scores: withPointsMoved(
        body.scores.map((_, seat) => body.scores[(seat - turn + seats) % seats]!),
        40,
        random,
      ),
      riichi: body.riichi.map(moved),
      ending:
        'ready' in ending
          ? { ready: ending.ready.map(moved).sort((a, b) => a - b) }
          : {
              from: moved(ending.from),
              claims: ending.claims.map((claim) => {
                if ('fedBy' in claim) return { ...claim, seat: moved(claim.seat), fedBy: moved(claim.fedBy) }
                const other = someClaim(moved(claim.seat), random)
                return keepsValues || ('han' in other && other.han < 2)
                  ? { ...claim, seat: other.seat }
                  : other
              }),
            },
    }
    return asked(settleThemes(problem).includes('ties') ? withATie(varied, random) : varied)
  },
  signature: ({ end }) => end.ready.length,
}
