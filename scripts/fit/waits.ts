/** The factor of each sign on a waiting shape, by the likelihood of the tiles on which ready opponents could really win. */
import { isFuriten } from '@main/engine/game/actions'
import { othersAfter, type Table } from '@main/engine/game/table'
import { positionAt, type SeatView } from '@main/engine/game/view'
import { unseenCopies } from '@main/engine/position'
import type { Random } from '@main/engine/random'
import { scoreWin } from '@main/engine/riichi/score'
import { winOf } from '@main/engine/win'
import {
  HAND_SORTS,
  NO_SHAPE,
  sortOf,
  visitShapes,
  WAIT_SIGNS,
  weightOf,
  type WaitingShape,
} from '@main/players/coach/waits'
import type { Seat } from '@shared/mahjong/game'
import { KIND_COUNT, kindOf, type Kind } from '@shared/mahjong/tiles'
import { descend } from './descend'

interface Sample {
  sort: number
  shapes: { shape: WaitingShape; ways: number; signs: number }[]
  /** Only the kinds that the player holds count, since only those can be thrown. */
  held: Kind[]
  wins: Kind[]
}

/** Turns of one round are much alike, so most are skipped. */
const SAMPLED = 0.35

function winningKinds(table: Table, seat: Seat): Kind[] {
  const state = table.seats[seat]!
  if (isFuriten(state) || state.passedWin) return []
  const position = positionAt(table, seat)
  return state.waits.filter((tile) => state.riichi || scoreWin(winOf({ position }, { tile }, false)).ok)
}

export class WaitFit {
  private readonly samples: Sample[] = []

  constructor(private readonly random: Random) {}

  observe(table: Table, view: SeatView): void {
    for (const seat of othersAfter(table, view.seat)) {
      if (!table.seats[seat]!.waits.length || !this.random.chance(SAMPLED)) continue
      const shapes: Sample['shapes'] = []
      visitShapes(view, seat, unseenCopies(view.position), (shape, ways, signs) =>
        shapes.push({ shape, ways, signs }),
      )
      const held = [...new Set(view.position.hand.tiles.map(kindOf))]
      this.samples.push({
        sort: HAND_SORTS.indexOf(sortOf(view.seats[seat]!)),
        shapes,
        held,
        wins: winningKinds(table, seat),
      })
    }
  }

  private addSlopes(factors: number[], slopes: number[]): void {
    const [sums, pulls, weights] = [
      new Float64Array(KIND_COUNT),
      new Float64Array(KIND_COUNT),
      new Float64Array(4 * KIND_COUNT),
    ]
    for (const { sort, shapes, held, wins } of this.samples) {
      sums.fill(0)
      pulls.fill(0)
      let total = NO_SHAPE
      shapes.forEach(({ shape, ways, signs }, at) => {
        const weight = (weights[at] = weightOf(factors, ways, signs))
        total += shape.share * weight
        for (const kind of shape.waits) sums[kind]! += weight
      })
      // A kind wins with the chance 1 - exp(-rate). `pull` is the slope of the loss by the logarithm of that rate.
      let allPulls = 0
      for (const kind of held) {
        const rate = (factors[WAIT_SIGNS.length + sort]! * sums[kind]!) / total
        if (!rate) continue
        const pull = wins.includes(kind) ? -rate / Math.expm1(rate) : rate
        pulls[kind] = pull / sums[kind]!
        allPulls += pull
      }
      slopes[WAIT_SIGNS.length + sort]! += allPulls
      shapes.forEach(({ shape, signs }, at) => {
        let slope = (-allPulls * shape.share) / total
        for (const kind of shape.waits) slope += pulls[kind]!
        for (let bits = signs; bits; bits &= bits - 1)
          slopes[31 - Math.clz32(bits & -bits)]! += slope * weights[at]!
      })
    }
  }

  result() {
    const count = WAIT_SIGNS.length + HAND_SORTS.length
    const factors = descend(count, (values, slopes) => this.addSlopes(values.map(Math.exp), slopes)).map(
      Math.exp,
    )
    return {
      waitSigns: Object.fromEntries(WAIT_SIGNS.map((sign, at) => [sign, factors[at]])),
      shapesInAHand: Object.fromEntries(
        HAND_SORTS.map((sort, at) => [sort, factors[WAIT_SIGNS.length + at]]),
      ),
    }
  }
}
