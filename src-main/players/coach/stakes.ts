/** What each way for the round to end is worth to the player: its points, and near the end of the game its placement. */
import type { SeatView } from '@main/engine/game/view'
import { basicPoints, payOut, STICK_POINTS } from '@main/engine/riichi/payout'
import { lastRoundOf, type Seat } from '@shared/mahjong/game'
import { honbaPoints } from '@shared/mahjong/points'
import { RIICHI_LUCK, type Model } from './model'

/** Figures that add up over the ways a round can go, each weighed by its chance. Their places follow. */
export type Figures = number[]
export const [WORTH, WIN, GAIN, DEAL_IN, LOSS, OTHERWISE] = [0, 1, 2, 3, 4, 5]
export const FIGURES = 6

export const noFigures = (): Figures => [0, 0, 0, 0, 0, 0]

export function addFigures(sum: Figures, weight: number, figures: Figures): Figures {
  for (let at = 0; at < FIGURES; at++) sum[at]! += weight * figures[at]!
  return sum
}

/** How far the gap between two scores moves in one round, as the scale of a logistic curve. */
const SWING = 4200
/** Even the last round's result is blurred, since the hands' values are estimates. */
const BLUR = 500
const MANGAN = 8000
/** An opponent's hand is worth these multiples of its mean, with these chances. */
const SPREAD = [
  [0.4, 0.35],
  [1, 0.35],
  [1.7, 0.3],
] as const
/** A self-draw pays more than a win on a discard. */
const SELF_DRAW = 1.25
/** The chance that one more indicator points at a tile of a hand. */
const DORA_BY_INDICATOR = 0.4

export class Stakes {
  private readonly wins = new Map<number, Figures>()
  private readonly others: Seat[]
  private readonly level: number = 0
  private readonly slope: number = 1

  constructor(
    private readonly view: SeatView,
    private readonly weighsPlacement: boolean,
    private readonly model: Model,
  ) {
    this.others = [...view.seats.keys()].filter((seat) => seat !== view.seat)
    if (!weighsPlacement) return
    const own = (points: number): number => this.resultAfter(this.paidByAll(points), false)
    this.level = own(0)
    // Uma makes each point count for more. Dividing that out keeps a loss the same size in every round.
    this.slope = Math.max(own(MANGAN) - this.level, this.level - own(-MANGAN), MANGAN) / MANGAN
  }

  private paidByAll(points: number): number[] {
    return this.view.seats.map((_, seat) => (seat === this.view.seat ? points : -points / this.others.length))
  }

  private roundsAfter(scores: number[], dealerRepeats: boolean): number {
    const { game, number, dealer } = this.view
    if (game.endsBelowZero && Math.min(...scores) < 0) return 0
    const toCome = lastRoundOf(game) - number
    if (toCome > 0) return toCome + Number(dealerRepeats)
    const top = Math.max(...scores)
    if (game.goal === null) return Number(dealerRepeats)
    return Number(top < game.goal || (dealerRepeats && scores[dealer]! < top))
  }

  /** The player's final score with uma and oka, as it can be expected after these changes. */
  private resultAfter(changes: number[], dealerRepeats: boolean): number {
    const { seats, seat, game } = this.view
    const scores = seats.map(({ score }, each) => score + changes[each]!)
    const scale = BLUR + SWING * Math.sqrt(this.roundsAfter(scores, dealerRepeats))
    let places = [1]
    for (const other of this.others) {
      const behind = 1 / (1 + Math.exp((scores[seat]! - scores[other]!) / scale))
      places = [...places, 0].map((chance, at) => chance * (1 - behind) + (places[at - 1] ?? 0) * behind)
    }
    const oka = (game.countedFrom - game.startingScore) * seats.length
    return places.reduce(
      (sum, chance, at) => sum + chance * game.uma[at]!,
      this.model.score * scores[seat]! + places[0]! * oka,
    )
  }

  private worthOf(changes: number[], dealerRepeats: boolean): number {
    return this.weighsPlacement
      ? (this.resultAfter(changes, dealerRepeats) - this.level) / this.slope
      : changes[this.view.seat]!
  }

  /** On self-draw, `from` is the winner. `staked` says that the player has put down a stick since this decision. */
  private ending(winner: Seat, from: Seat, points: number, staked: boolean): Figures {
    const { seats, seat: me, dealer, sticks, position } = this.view
    const honba = this.view.honba * honbaPoints(position.rules)
    const changes = seats.map((_, seat) => {
      if (seat === winner) return points + honba + sticks * STICK_POINTS
      if (from !== winner) return seat === from ? -points - honba : 0
      const share = winner === dealer ? 1 / 3 : seat === dealer ? 1 / 2 : 1 / 4
      return -points * share - honba / 3
    })
    const stake = staked && winner !== me ? STICK_POINTS : 0
    const own = changes[me]!
    changes[me]! -= stake
    changes[winner]! += stake
    const worth = this.worthOf(changes, winner === dealer)
    if (winner === me) return [worth, 1, own, 0, 0, 0]
    return from === me ? [worth, 0, 0, 1, -own, -stake] : [worth, 0, 0, 0, 0, own - stake]
  }

  /** An opponent's win, for a hand of this mean value on a discard. */
  theirWin(winner: Seat, from: Seat, value: number, staked: boolean): Figures {
    const points = winner === from ? value * SELF_DRAW : value
    if (!this.weighsPlacement) return this.ending(winner, from, points, staked)
    return SPREAD.reduce(
      (sum, [multiple, chance]) =>
        addFigures(sum, chance, this.ending(winner, from, multiple * points, staked)),
      noFigures(),
    )
  }

  private winOf(han: number, fu: number, tsumo: boolean): Figures {
    const { seat, dealer, position } = this.view
    const how = { dealer: seat === dealer, tsumo, honba: 0 }
    const { points } = payOut(basicPoints(han, fu, position.rules), how, position.rules)
    const payers = tsumo ? [seat] : this.others
    return payers.reduce(
      (sum, from) => addFigures(sum, 1 / payers.length, this.ending(seat, from, points, false)),
      noFigures(),
    )
  }

  /** The chances of each number of han that riichi adds by luck. */
  private luckOfRiichi(): readonly number[] {
    const { uraDora, ippatsu } = this.view.position.rules
    if (uraDora === false) return ippatsu === false ? [1] : [0.8, 0.2]
    return ippatsu === false ? [0.69, 0.23, 0.06, 0.02] : RIICHI_LUCK
  }

  /** The player's win. `han` may hold a part of one, for a dora that the hand may get, and counts riichi itself. */
  ownWin(han: number, fu: number, tsumo: boolean, riichi: boolean): Figures {
    const twentieths = Math.round(han * 20)
    const key = ((twentieths * 256 + fu) * 2 + Number(tsumo)) * 2 + Number(riichi)
    let figures = this.wins.get(key)
    if (figures) return figures
    const [whole, part] = [Math.floor(twentieths / 20), (twentieths % 20) / 20]
    figures = noFigures()
    if (part) {
      addFigures(figures, 1 - part, this.ownWin(whole, fu, tsumo, riichi))
      addFigures(figures, part, this.ownWin(whole + 1, fu, tsumo, riichi))
    } else if (riichi)
      for (const [more, chance] of this.luckOfRiichi().entries())
        addFigures(figures, chance, this.ownWin(whole + more, fu, tsumo, false))
    else figures = this.winOf(whole, fu, tsumo)
    this.wins.set(key, figures)
    return figures
  }

  /** What one more stick on the table adds to a win of the player's. */
  stick(): Figures {
    const worth = (points: number): number => this.worthOf(this.paidByAll(points), false)
    return [worth(MANGAN / 2 + STICK_POINTS) - worth(MANGAN / 2), 0, STICK_POINTS, 0, 0, 0]
  }

  /** An exhaustive draw. `ready` has each seat's chance of being ready. */
  draw(ready: readonly number[], staked: boolean): Figures {
    const { game, seat: me, dealer } = this.view
    const figures = noFigures()
    for (let bits = 0; bits < 1 << ready.length; bits++) {
      const are = ready.map((_, seat) => ((bits >> seat) & 1) === 1)
      const chance = ready.reduce((product, each, seat) => product * (are[seat] ? each : 1 - each), 1)
      if (!chance) continue
      const count = are.filter(Boolean).length
      const paid = count % ready.length ? game.notReadyPayment : 0
      const changes = are.map((is) => (is ? paid / count : -paid / (ready.length - count)))
      if (staked) changes[me]! -= STICK_POINTS
      addFigures(figures, chance, [this.worthOf(changes, are[dealer]!), 0, 0, 0, 0, changes[me]!])
    }
    return figures
  }

  /** An abortive draw, in which nobody pays. */
  abort(): Figures {
    return [
      this.worthOf(
        this.view.seats.map(() => 0),
        true,
      ),
      0,
      0,
      0,
      0,
      0,
    ]
  }
}

/** The han that a hand can expect of indicators that it cannot see yet. */
export const unseenDora = (indicators: number): number => indicators * DORA_BY_INDICATOR
