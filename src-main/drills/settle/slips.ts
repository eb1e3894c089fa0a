/** Finds what wrong sums would have been right for. */
import { resultsAfter, settlementOf, type RoundEnd } from '@main/engine/game/ledger'
import { drawnEnd } from '@main/engine/game/needs'
import { STICK_POINTS } from '@main/engine/riichi/payout'
import type { SettleSlip } from '@shared/drills/scores'
import { seatsIn, type GameRules } from '@shared/mahjong/game'
import { endOf, type SettleProblem } from './problem'

type Sums = Generator<[SettleSlip, number[]], void, void>

/** A result that three players share may not be a whole hundred. */
export const isNear = (a: number, b: number): boolean => Math.abs(a - b) < 50

const changesOf = (end: RoundEnd): number[] => settlementOf(end).changes

function* roundSlips({ body, end }: SettleProblem): Sums {
  const under = (rules: Partial<GameRules>): number[] =>
    changesOf(endOf({ ...body, game: { ...body.game, ...rules } }))
  const seats = seatsIn(body.scores)
  if (end.draw) {
    const paying = (taken: number, paid: number): number[] =>
      seats.map((seat) => (end.ready.includes(seat) ? taken : -paid))
    const [ready, { notReadyPayment }] = [end.ready.length, body.game]
    yield ['thousand-each', paying(1000 * (seats.length - ready), 1000 * ready)]
    yield ['thousand-each', paying(1000, 1000)]
    yield ['each-pays-all', paying((notReadyPayment * (seats.length - ready)) / ready, notReadyPayment)]
    return yield [
      'sticks-at-draw',
      changesOf(end).map((change) => change + (change > 0 ? (end.sticks * STICK_POINTS) / ready : 0)),
    ]
  }
  yield ['no-sticks', changesOf(endOf({ ...body, sticks: 0, riichi: [] }))]
  yield ['no-honba', changesOf(endOf({ ...body, honba: 0 }))]
  if (end.winners[0]!.seat === end.winners[0]!.from)
    yield ['honba-each', changesOf(endOf({ ...body, honba: (seats.length - 1) * body.honba }))]
  for (const twoWinners of ['both', 'each', 'nearer'] as const) yield ['other-winners', under({ twoWinners })]
  yield ['no-liability', under({ liableFor: [] })]
  yield ['liable', under({ liabilityHonba: body.game.liabilityHonba === 'liable' ? 'discarder' : 'liable' })]
  yield [
    'liable',
    changesOf({
      ...end,
      winners: end.winners.map((win) => (win.liable.length ? { ...win, from: win.seat } : win)),
    }),
  ]
  for (const dealer of seats) yield ['other-seat', changesOf({ ...end, dealer })]
}

function* resultSlips({ body, end }: SettleProblem): Sums {
  const results = resultsAfter(end)
  const pointsOf = (other: RoundEnd): number[] => resultsAfter(other).map(({ points }) => points)
  const under = (rules: Partial<GameRules>): number[] => pointsOf({ ...end, game: { ...end.game, ...rules } })
  yield ['no-oka', results.map(({ points, oka }) => points - oka)]
  yield ['no-oka', under({ countedFrom: end.game.startingScore })]
  yield ['no-uma', results.map(({ points, uma }) => points - uma)]
  yield ['other-tie', under({ sharesTies: !end.game.sharesTies })]
  for (const number of seatsIn(body.scores))
    yield ['other-tie', pointsOf({ ...end, number, game: { ...end.game, sharesTies: false } })]
  yield [
    'leftover-sticks',
    under({ leftoverSticks: end.game.leftoverSticks === 'nobody' ? 'first-place' : 'nobody' }),
  ]
  yield ['last-round', pointsOf(drawnEnd(body))]
  yield ['no-sticks', pointsOf(endOf({ ...body, sticks: 0, riichi: [] }))]
  yield ['no-honba', pointsOf(endOf({ ...body, honba: 0 }))]
}

/** For sums that are not all right. */
export function slipIn(problem: SettleProblem, given: number[]): SettleSlip | null {
  const slips = [...(problem.body.isLast ? resultSlips : roundSlips)(problem)]
  return slips.find(([, sums]) => sums.every((sum, seat) => isNear(sum, given[seat]!)))?.[0] ?? null
}
