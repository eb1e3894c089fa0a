/** The table method: the gap, less sticks and honba, against what a win moves. It also finds a wrong answer's slip. */
import { aheadOf, placeAt, scoresAfter, smallestWin, valuesFrom } from '@main/engine/game/needs'
import { limitPoints, STICK_POINTS } from '@main/engine/riichi/payout'
import type { Method, NeedsQuestion, NeedsSlip, Swing, Way } from '@shared/drills/scores'
import { seatsIn, type Seat } from '@shared/mahjong/game'
import { formatPayments, honbaPoints, type BasicPoints, type Payments } from '@shared/mahjong/points'
import { DEALER, type HandValue, type OwnStanding } from '@shared/mahjong/standing'

export type Aim = Omit<NeedsQuestion, 'asks'>

const NOTHING = limitPoints('mangan', 0)

const pointsOf = (win: HandValue | null): number => win?.payout.points ?? Infinity

/** Who pays. For a discard from anyone, it is the player from whom the most is needed, and if possible one who is behind. */
export function payerIn(aim: Aim, way: Way): Seat {
  if (way !== 'anyone') return way === 'rival' ? aim.rival : aim.seat
  const [payer] = seatsIn(aim.scores)
    .filter((seat) => seat !== aim.seat)
    .map((seat) => ({ seat, needed: pointsOf(smallestWin(aim, seat, aim.place)) }))
    .sort((a, b) => b.needed - a.needed || aim.scores[a.seat]! - aim.scores[b.seat]!)
  return payer!.seat
}

export const isEnough = (aim: Aim, from: Seat, value: BasicPoints): boolean =>
  placeAt(aim, scoresAfter(aim, from, value)) <= aim.place

/** How far a win closes the gap to the opponent. */
function moved(standing: OwnStanding, from: Seat, opponent: Seat, value: BasicPoints): number {
  const after = scoresAfter(standing, from, value)
  const gapIn = (scores: number[]): number => scores[opponent]! - scores[standing.seat]!
  return gapIn(standing.scores) - gapIn(after)
}

function swingOf({ seat }: Aim, from: Seat, opponent: Seat): Swing {
  if (from !== seat) return from === opponent ? 'direct' : 'discard'
  return seat === DEALER ? 'as-dealer' : opponent === DEALER ? 'against-dealer' : 'self-draw'
}

export function methodFor(aim: Aim, way: Way): Method {
  const from = payerIn(aim, way)
  const values = valuesFrom(aim, from)
  const at = values.findIndex(({ payout }) => isEnough(aim, from, payout))
  const [smallest, smaller] = at < 0 ? [undefined, values.at(-1)] : [values[at], values[at - 1]]
  const aheadAfter = (win: HandValue): Seat[] => aheadOf(aim, scoresAfter(aim, from, win.payout))
  const stillAhead = smaller ? aheadAfter(smaller) : aheadOf(aim, aim.scores)
  const passed = smallest ? stillAhead.filter((seat) => !aheadAfter(smallest).includes(seat)) : stillAhead
  const opponent = passed.includes(aim.rival) ? aim.rival : passed.at(-1)!

  const bare = { ...aim, honba: 0, sticks: 0 }
  const withMoves = (win?: HandValue) =>
    win ? { ...win, moves: moved(bare, from, opponent, win.payout) } : null
  const gap = aim.scores[opponent]! - aim.scores[aim.seat]!
  const losesTie = aheadOf(aim, aim.scores.with(aim.seat, aim.scores[opponent]!)).includes(opponent)
  const sticks = aim.sticks * STICK_POINTS
  const honba = moved({ ...aim, sticks: 0 }, from, opponent, NOTHING)
  return {
    opponent,
    swing: swingOf(aim, from, opponent),
    gap,
    losesTie,
    sticks,
    honba,
    left: gap + (losesTie ? 100 : 0) - sticks - honba,
    smallest: withMoves(smallest),
    smaller: withMoves(smaller),
  }
}

/** A win lands exactly on the opponent's score, so the rule for ties decides the answer. */
export const turnsOnATie = ({ left, losesTie, smallest, smaller }: Method): boolean =>
  losesTie ? smaller?.moves === left - 100 : smallest?.moves === left

/** Each slip with the win that it would lead to, the likeliest first. */
function* slipsOf(
  aim: Aim,
  way: Way,
  method: Method,
): Generator<[NeedsSlip, HandValue | undefined], void, void> {
  const { opponent, swing, left, sticks, honba, losesTie } = method
  const from = payerIn(aim, way)
  const bare = { ...aim, honba: 0, sticks: 0 }
  const reaching = (gap: number, movesOf = (win: HandValue) => moved(bare, from, opponent, win.payout)) =>
    valuesFrom(aim, from).find((win) => movesOf(win) >= gap)

  yield ['tie', reaching(left + (losesTie ? -100 : 100))]
  yield ['no-sticks', reaching(left + sticks)]
  yield ['no-honba', reaching(left + honba)]
  yield ['honba-once', reaching(left + honba - honbaPoints(aim.rules) * aim.honba)]
  if (opponent !== aim.rival) {
    const passesRival = ({ payout }: HandValue): boolean =>
      !aheadOf(aim, scoresAfter(aim, from, payout)).includes(aim.rival)
    yield ['third-player', valuesFrom(aim, from).find(passesRival)]
  }
  if (swing === 'discard') return yield ['halved', reaching(left, (win) => 2 * pointsOf(win))]
  yield [swing === 'direct' ? 'not-halved' : 'own-gain', reaching(left, pointsOf)]
  if (swing === 'against-dealer' || swing === 'self-draw') {
    const other =
      swing === 'self-draw'
        ? DEALER
        : seatsIn(aim.scores).find((seat) => seat !== DEALER && seat !== aim.seat)!
    yield ['dealer-share', reaching(left, (win) => moved(bare, from, other, win.payout))]
  }
}

/** For a payment that is not the smallest win's. */
export function slipIn(aim: Aim, way: Way, method: Method, given: Payments): NeedsSlip {
  const isGiven = (win?: HandValue): boolean =>
    !!win && formatPayments(win.payout.payments) === formatPayments(given)
  const win = valuesFrom(aim, payerIn(aim, way)).find(isGiven)
  if (!win) return 'no-such-win'
  const [slip] = [...slipsOf(aim, way, method)].find(([, led]) => isGiven(led)) ?? []
  return slip ?? (pointsOf(win) > pointsOf(method.smallest) ? 'more' : 'short')
}
