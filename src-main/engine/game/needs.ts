/** The smallest win that gains a place, and what the other endings of a round would do. */
import { ROUNDS_A_WIND, seatsIn, type Seat } from '@shared/mahjong/game'
import { formatPayments, type BasicPoints } from '@shared/mahjong/points'
import type { Rules } from '@shared/mahjong/rules'
import {
  DEALER,
  type Aftermath,
  type HandValue,
  type LastRoundStudy,
  type OwnStanding,
  type Standing,
} from '@shared/mahjong/standing'
import { variantOf } from '@shared/mahjong/variant'
import { fail, ok, type Failed, type Result } from '@shared/result'
import { roundTitle, variantName } from '@shared/text/names'
import { basicPoints, payOut, STICK_POINTS, whyImpossible, yakumanPoints } from '../riichi/payout'
import { ranked, resultsAfter, roundAfter, settlementOf, type RoundEnd } from './ledger'

/** The commonest first, since a payment is named by the first count that gives it. */
const FU = [30, 40, 20, 25, 50, 60, 70, 80, 90, 100, 110]
const LIMIT_HAN = [5, 6, 8, 11]
const YAKUMAN_HAN = 13

/** Every payment that a hand can earn, up to one yakuman, the smallest first. */
export function handValues(
  rules: Rules,
  { dealer, tsumo }: { dealer: boolean; tsumo: boolean },
): HandValue[] {
  const counts = [
    ...LIMIT_HAN.map((han) => [han, FU[0]!]),
    ...FU.flatMap((fu) => [1, 2, 3, 4].map((han) => [han, fu])),
  ]
  const byPayment = new Map<string, HandValue>()
  function add(han: number, fu: number, value: BasicPoints): void {
    const payout = payOut(value, { dealer, tsumo, honba: 0 }, rules)
    const key = formatPayments(payout.payments)
    if (!byPayment.has(key)) byPayment.set(key, { han, fu, payout })
  }
  // 110 fu by self-draw takes three concealed sets, and so more han.
  for (const [han, fu] of counts as [number, number][])
    if (!whyImpossible(han, fu, tsumo) && !(han === 1 && fu === 110 && tsumo))
      add(han, fu, basicPoints(han, fu, rules))
  add(YAKUMAN_HAN, FU[0]!, yakumanPoints(1))
  return [...byPayment.values()].sort((a, b) => a.payout.points - b.payout.points)
}

/** A generator asks for the same four lists thousands of times. */
const valuesByRules = new WeakMap<Rules, HandValue[][]>()

export function valuesFrom({ rules, seat }: OwnStanding, from: Seat): readonly HandValue[] {
  const [dealer, tsumo] = [seat === DEALER, seat === from]
  const lists = valuesByRules.get(rules) ?? []
  valuesByRules.set(rules, lists)
  return (lists[2 * Number(dealer) + Number(tsumo)] ??= handValues(rules, { dealer, tsumo }))
}

/** The round as it would be with no winner and nobody ready. */
export const drawnEnd = (
  { number, honba, sticks, scores, rules, game }: Standing,
  ready: Seat[] = [],
): RoundEnd => ({
  number,
  dealer: DEALER,
  honba,
  sticks,
  scores,
  rules,
  game,
  winners: [],
  draw: 'exhausted',
  ready,
  nagashi: [],
})

export function wonEnd(standing: OwnStanding, from: Seat, value: BasicPoints): RoundEnd {
  const { seat, honba, sticks } = standing
  return {
    ...drawnEnd(standing),
    draw: null,
    winners: [{ seat, from, value, honba, sticks, yakuman: 0, liable: [] }],
  }
}

/** The opponents that the player is not ahead of, the highest first. Where ties are shared, a tie is not enough. */
export function aheadOf({ number, game, seat }: OwnStanding, scores: readonly number[]): Seat[] {
  const order = ranked({ number, dealer: DEALER }, scores)
  return order.filter(
    (other, at) =>
      other !== seat && (game.sharesTies ? scores[other]! >= scores[seat]! : at < order.indexOf(seat)),
  )
}

export const placeAt = (standing: OwnStanding, scores: readonly number[] = standing.scores): number =>
  1 + aheadOf(standing, scores).length

export const scoresAfter = (standing: OwnStanding, from: Seat, value: BasicPoints): number[] =>
  settlementOf(wonEnd(standing, from, value)).scores

/** `from` is the discarder, or the player's own seat for a self-draw. Null where no yakuman would do. */
export const smallestWin = (standing: OwnStanding, from: Seat, place: number): HandValue | null =>
  valuesFrom(standing, from).find(
    ({ payout }) => placeAt(standing, scoresAfter(standing, from, payout)) <= place,
  ) ?? null

export function aftermathOf(standing: OwnStanding, end: RoundEnd): Aftermath {
  const { changes, scores } = settlementOf(end)
  return {
    changes,
    scores,
    place: placeAt(standing, scores),
    results: resultsAfter(end),
    goesOn: !!roundAfter(end),
  }
}

/** Why the scores, the uma, the round and the seats that are `named` cannot all be of the rules' game, if they cannot. */
export function faultInSeats({ number, scores, rules, game }: Standing, named: Seat[]): Failed | undefined {
  const { seats, isScored } = variantOf(rules)
  if (!isScored) return fail('bad-request', 'winFaults.sixteenTiles')
  const facts = { game: variantName(rules), seats }
  if (scores.length !== seats)
    return fail('bad-request', 'standingFaults.scores', { ...facts, count: scores.length })
  if (game.uma.length !== seats)
    return fail('bad-request', 'standingFaults.uma', { ...facts, count: game.uma.length })
  if (number % ROUNDS_A_WIND >= seats)
    return fail('bad-request', 'standingFaults.round', { ...facts, round: roundTitle({ number, honba: 0 }) })
  return named.some((seat) => seat >= seats) ? fail('bad-request', 'handFaults.noSuchSeat', facts) : undefined
}

/** Why no game can stand like this, if none can. */
export function faultInScores({ scores, sticks, game }: Standing): Failed | undefined {
  const odd = scores.find((score) => score % 100)
  if (odd !== undefined) return fail('bad-request', 'standingFaults.notHundreds', { score: odd })
  const total = scores.reduce((sum, score) => sum + score, sticks * STICK_POINTS)
  const due = game.startingScore * scores.length
  return total === due
    ? undefined
    : fail('bad-request', 'standingFaults.total', {
        total,
        due,
        start: game.startingScore,
        hasSticks: sticks > 0,
      })
}

export function studyLastRound(standing: OwnStanding): Result<LastRoundStudy> {
  const { seat, scores } = standing
  const fault = faultInSeats(standing, [seat]) ?? faultInScores(standing)
  if (fault) return fault
  const drawWith = (ready: Seat[]): Aftermath => aftermathOf(standing, drawnEnd(standing, ready))
  const now = drawWith([])
  const needs = Array.from({ length: now.place - 1 }, (_, above) =>
    seatsIn(scores).map((from) => {
      const win = smallestWin(standing, from, above + 1)
      return win && { ...win, ...aftermathOf(standing, wonEnd(standing, from, win.payout)) }
    }),
  )
  const draws = seatsIn(scores)
    .filter((other) => other !== seat)
    .reduce<Seat[][]>((sets, other) => [...sets, ...sets.map((set) => [...set, other])], [[]])
    .sort((a, b) => a.length - b.length)
    .map((others) => ({ others, ready: drawWith([...others, seat]), notReady: drawWith(others) }))
  return ok({ standing, now, needs, draws })
}
