/** The factor of each sign on a waiting shape, by the likelihood of the tiles on which ready opponents could really win. */
import { isFuriten } from '@main/engine/game/actions'
import { othersAfter, type SeatState, type Table } from '@main/engine/game/table'
import { positionAt, type SeatView } from '@main/engine/game/view'
import { unseenCopies } from '@main/engine/position'
import type { Random } from '@main/engine/random'
import { readingsOf } from '@main/engine/reading/split'
import { waitOf } from '@main/engine/riichi/facts'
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
import { KIND_COUNT, KINDS, type Kind } from '@shared/mahjong/tiles'
import { descend, factorsOf } from './descend'

interface Sample {
  sort: number
  /** Of a hand in riichi, where the published counts have it. */
  wait: Wait | undefined
  shapes: { shape: WaitingShape; ways: number; signs: number }[]
  wins: Kind[]
}

/** How many riichi of strong players had each wait, in thousands, as chienshyong/houou-statistics counts them. */
const PUBLISHED = { 'three-sided': 24, 'two-sided': 225, closed: 65, edge: 20, single: 15 }
type Wait = keyof typeof PUBLISHED

function waitOfHand({ hand, waits }: SeatState): Wait | undefined {
  const shapes = waits.flatMap((kind) => readingsOf(hand, kind).map(waitOf))
  if (waits.length === 1)
    return (['closed', 'edge', 'single'] as const).find((shape) => shapes.includes(shape))
  const isSuji = shapes.includes('two-sided') && waits.every((kind, at) => kind === waits[0]! + 3 * at)
  return isSuji ? (waits.length > 2 ? 'three-sided' : 'two-sided') : undefined
}

/** Turns of one round are much alike, so most are skipped. */
const SAMPLED = 0.25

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
      this.samples.push({
        sort: HAND_SORTS.indexOf(sortOf(view.seats[seat]!)),
        wait: view.seats[seat]!.riichi ? waitOfHand(table.seats[seat]!) : undefined,
        shapes,
        wins: winningKinds(table, seat),
      })
    }
  }

  /** The coach declares on narrow waits more often than people do, so its riichi are weighed to their mix. */
  private weightsByWait(): Map<Wait | undefined, number> {
    const count = (is: (wait: Wait | undefined) => boolean): number =>
      this.samples.filter(({ wait }) => is(wait)).length
    const scale =
      count((wait) => wait !== undefined) / Object.values(PUBLISHED).reduce((sum, each) => sum + each)
    return new Map(
      Object.entries(PUBLISHED).map(([name, published]) => [
        name as Wait,
        (scale * published) / count((wait) => wait === name),
      ]),
    )
  }

  private addSlopes(factors: number[], slopes: number[], byWait: Map<Wait | undefined, number>): void {
    const [sums, pulls, weights] = [
      new Float64Array(KIND_COUNT),
      new Float64Array(KIND_COUNT),
      new Float64Array(4 * KIND_COUNT),
    ]
    for (const { sort, wait, shapes, wins } of this.samples) {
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
      for (const kind of KINDS) {
        const rate = (factors[WAIT_SIGNS.length + sort]! * sums[kind]!) / total
        if (!rate) continue
        const pull = (byWait.get(wait) ?? 1) * (wins.includes(kind) ? -rate / Math.expm1(rate) : rate)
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
    const byWait = this.weightsByWait()
    const logs = descend(count, (values, slopes) => this.addSlopes(values.map(Math.exp), slopes, byWait))
    return {
      waitSigns: factorsOf(WAIT_SIGNS, logs),
      shapesInAHand: factorsOf(HAND_SORTS, logs.slice(WAIT_SIGNS.length)),
    }
  }
}
