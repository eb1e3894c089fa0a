/** What the end of a round does to the scores, which round comes next, and how a game ends. It needs no tiles. */
import {
  lastRoundOf,
  ROUNDS_A_WIND,
  seatAfter,
  type DrawCause,
  type FinalResult,
  type GameRules,
  type Seat,
} from '@shared/mahjong/game'
import { honbaPoints, type BasicPoints } from '@shared/mahjong/points'
import type { PayingRules } from '@shared/mahjong/rules'
import { MANGAN, payOut, STICK_POINTS, yakumanPoints } from '../riichi/payout'
import type { RoundStart } from './table'

/** What one winner takes besides the hand. */
export interface Extras {
  seat: Seat
  honba: number
  sticks: number
}

/** On self-draw, `from` is the winner. */
export interface PaidWin extends Extras {
  from: Seat
  value: BasicPoints
  /** The hand's multiple of a yakuman, and who is liable for how much of it. */
  yakuman: number
  liable: { payer: Seat; multiple: number }[]
}

/** `scores` and `sticks` are as they stand when the round ends. */
export interface RoundEnd extends RoundStart {
  rules: PayingRules
  game: GameRules
  winners: PaidWin[]
  draw: DrawCause | null
  /** At an exhaustive draw: those who are ready, and those who have a nagashi mangan. */
  ready: Seat[]
  nagashi: Seat[]
}

export interface Settlement {
  /** By seat: with the sticks that are taken, and without those that were paid during the round. */
  changes: number[]
  scores: number[]
  /** Those still on the table. */
  sticks: number
  dealerRepeats: boolean
}

/** Who is paid, of those who claim one tile, and what each takes. `claimants` are in the order of play after the discarder. */
export function extrasOf(
  { game, honba, sticks }: Pick<RoundEnd, 'game' | 'honba' | 'sticks'>,
  claimants: Seat[],
  isInRiichi: (seat: Seat) => boolean,
): Extras[] {
  const [nearer, ...others] = (game.twoWinners === 'nearer' ? claimants.slice(0, 1) : claimants) as [
    Seat,
    ...Seat[],
  ]
  const sharesAlike = game.twoWinners === 'each'
  const further = others.map((seat) => ({
    seat,
    honba: sharesAlike ? honba : 0,
    sticks: Number(sharesAlike && isInRiichi(seat)),
  }))
  return [
    { seat: nearer, honba, sticks: further.reduce((rest, each) => rest - each.sticks, sticks) },
    ...further,
  ]
}

type Pay = (from: Seat, to: Seat, points: number) => void

function payShares(
  { dealer, scores, rules }: RoundEnd,
  pay: Pay,
  { seat, from, value, honba }: Pick<PaidWin, 'seat' | 'from' | 'value' | 'honba'>,
): void {
  const { shares } = payOut(value, { dealer: seat === dealer, tsumo: seat === from, honba }, rules)
  if (seat !== from) return pay(from, seat, shares[0]!.pays)
  for (const other of scores.keys()) {
    const payer = other === dealer ? 'dealer' : 'nonDealer'
    if (other !== seat) pay(other, seat, shares.find((share) => share.payer === payer)!.pays)
  }
}

/** The liable player pays all of a self-draw, and half of a win on another's discard. */
function payWinner(end: RoundEnd, pay: Pay, win: PaidWin): void {
  const { seat, from, liable, honba } = win
  if (!liable.length) return payShares(end, pay, win)
  const [{ game, rules }, tsumo] = [end, seat === from]
  let rest = win.yakuman
  for (const { payer, multiple } of liable) {
    const covered = game.liabilityCovers === 'hand' ? rest : Math.min(rest, multiple)
    const { points } = payOut(yakumanPoints(covered), { dealer: seat === end.dealer, tsumo, honba: 0 }, rules)
    for (const each of [payer, tsumo ? payer : from]) pay(each, seat, points / 2)
    rest -= covered
  }
  payShares(end, pay, { seat, from, value: yakumanPoints(rest), honba: 0 })
  pay(tsumo || game.liabilityHonba === 'liable' ? liable[0]!.payer : from, seat, honba * honbaPoints(rules))
}

function payAtDraw(end: RoundEnd, pay: Pay): void {
  const { nagashi, ready, scores, game } = end
  for (const seat of nagashi) payShares(end, pay, { seat, from: seat, value: MANGAN, honba: 0 })
  if (nagashi.length) return
  const notReady = [...scores.keys()].filter((seat) => !ready.includes(seat))
  for (const to of ready)
    for (const from of notReady) pay(from, to, game.notReadyPayment / (ready.length * notReady.length))
}

export const isExhaustive = (draw: DrawCause | null): boolean =>
  draw === 'exhausted' || draw === 'nagashi-mangan'

export function settlementOf(end: RoundEnd): Settlement {
  const { winners, draw, dealer } = end
  const changes = end.scores.map(() => 0)
  const pay: Pay = (from, to, points) => {
    changes[from]! -= points
    changes[to]! += points
  }
  for (const winner of winners) {
    payWinner(end, pay, winner)
    changes[winner.seat]! += winner.sticks * STICK_POINTS
  }
  if (isExhaustive(draw)) payAtDraw(end, pay)
  return {
    changes,
    scores: end.scores.map((score, seat) => score + changes[seat]!),
    sticks: draw ? end.sticks : 0,
    dealerRepeats: draw
      ? !isExhaustive(draw) || end.ready.includes(dealer)
      : winners.some(({ seat }) => seat === dealer),
  }
}

/** The seats by score, the highest first. Of two that tie, the one that sat nearer to the first dealer comes first. */
export function ranked(
  { number, dealer }: Pick<RoundStart, 'number' | 'dealer'>,
  scores: readonly number[],
): Seat[] {
  const seats = scores.length
  const firstDealer = (dealer - (number % ROUNDS_A_WIND) + seats) % seats
  return scores
    .map((_, steps) => seatAfter(firstDealer, steps, seats))
    .sort((a, b) => scores[b]! - scores[a]!)
}

function endsGame(end: RoundEnd, { scores, dealerRepeats }: Settlement): boolean {
  const { game, number, dealer, draw } = end
  if (game.endsBelowZero && scores.some((score) => score < 0)) return true
  const lastNumber = lastRoundOf(game)
  if (number < lastNumber) return false
  if (game.goal === null) return !dealerRepeats
  const leader = ranked(end, scores)[0]!
  const hasGoal = scores[leader]! >= game.goal
  if (!dealerRepeats) return hasGoal || number >= lastNumber + ROUNDS_A_WIND
  return hasGoal && leader === dealer && (!draw || isExhaustive(draw))
}

/** Null where the game ends with this round. */
export function roundAfter(end: RoundEnd): RoundStart | null {
  const settlement = settlementOf(end)
  if (endsGame(end, settlement)) return null
  const { scores, sticks, dealerRepeats } = settlement
  const { number, dealer, honba, draw } = end
  const endsWind = number % ROUNDS_A_WIND === scores.length - 1
  return {
    number: dealerRepeats ? number : number + 1 + (endsWind ? ROUNDS_A_WIND - scores.length : 0),
    dealer: dealerRepeats ? dealer : seatAfter(dealer, 1, scores.length),
    honba: dealerRepeats || draw ? honba + 1 : 0,
    sticks,
    scores,
  }
}

/** By seat, for a game that ends with this round. */
export function resultsAfter(end: RoundEnd): FinalResult[] {
  const { game } = end
  const { scores, sticks } = settlementOf(end)
  const order = ranked(end, scores)
  const oka = (game.countedFrom - game.startingScore) * scores.length
  const hundreds = game.leftoverSticks === 'nobody' ? 0 : (sticks * STICK_POINTS) / 100
  return scores.map((own, seat) => {
    const tied = game.sharesTies ? order.filter((other) => scores[other] === own) : [seat]
    const first = order.indexOf(tied[0]!)
    // Sticks are split in hundreds, and what is left over goes to the earliest seat.
    const share = Math.floor(hundreds / tied.length) + (seat === tied[0] ? hundreds % tied.length : 0)
    const score = own + (first === 0 ? 100 * share : 0)
    const uma = game.uma.slice(first, first + tied.length).reduce((sum, each) => sum + each) / tied.length
    const ownOka = first === 0 ? oka / tied.length : 0
    return { score, place: first + 1, uma, oka: ownOka, points: score - game.countedFrom + uma + ownOka }
  })
}
