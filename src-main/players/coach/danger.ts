/** Each tile's chance of dealing in to each opponent. */
import type { SeatView } from '@main/engine/game/view'
import { unseenCopies } from '@main/engine/position'
import type { Danger } from '@shared/mahjong/coach'
import { seatAfter, type Seat } from '@shared/mahjong/game'
import { honbaPoints } from '@shared/mahjong/points'
import { MODEL, WIN_VALUES, type Model } from './model'
import { costOf, readyChance } from './signs'
import { waitChances } from './waits'

export interface Opponent extends Danger {
  /** By kind: the chance that it wins for them, if they are ready. */
  waits: number[]
  /** `cost` without honba. */
  value: number
}

/** Nobody has called since their riichi, and they have not drawn again. */
function hasIppatsu({ seats, position, offer, drawn }: SeatView, opponent: Seat): boolean {
  const last = seats[opponent]!.pond.at(-1)
  if (!last?.riichi || position.rules.ippatsu === false || offer || drawn === null) return false
  return !seats.some(({ pond }) => pond.some(({ called, order }) => called && order >= last.order))
}

export function opponentsOf(view: SeatView, model: Model): Opponent[] {
  const { seats, position, honba } = view
  const unseen = unseenCopies(position)
  return seats.slice(1).map((_, steps) => {
    const seat = seatAfter(view.seat, steps + 1, seats.length)
    const ready = readyChance(view, seat, model.fitted)
    const waits = waitChances(view, seat, unseen, model.fitted).map((chance) =>
      Math.min(1, chance * model.danger),
    )
    const ippatsu = hasIppatsu(view, seat) ? WIN_VALUES.ippatsu / WIN_VALUES.riichi : 1
    const value = costOf(view, seat, position.indicators.length) * ippatsu * model.cost
    const risks = waits.map((chance) => ready * chance)
    return { seat, ready, waits, risks, value, cost: value + honba * honbaPoints(position.rules) }
  })
}

export const asDanger = ({ seat, ready, cost, risks }: Opponent): Danger => ({ seat, ready, cost, risks })

export const dangersOf = (view: SeatView): Danger[] => opponentsOf(view, MODEL).map(asDanger)
