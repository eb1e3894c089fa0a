/**
 * How near a hand is to each plan: a closed hand, value tiles, all simples, a flush and so on. It adds up every complete
 * hand of the plan, each weighed by how easily its missing tiles come. So a lone tile counts for all that it may become.
 */
import { valueKinds, type Position } from '@main/engine/position'
import { doraCount } from '@main/engine/riichi/dora'
import { isOpen, meldTiles, type Hand } from '@shared/mahjong/hand'
import {
  COPIES,
  countKinds,
  EAST,
  HONOURS,
  isHonour,
  isOrphan,
  kindOf,
  KINDS,
  ORPHANS,
  redFive,
  suitOf,
  type Counts,
  type Kind,
} from '@shared/mahjong/tiles'
import { IN_WALL } from './model'

export interface Plan {
  closed: boolean
  /** The logarithm of the sum. It rises by about 1.5 with each step toward ready. */
  nearness: number
  /** The mean han, without riichi. */
  han: number
}

/** The weight of one unseen copy of a missing tile. */
const DRAW = 0.016
/** A player steers toward value, so each han multiplies a hand's weight. */
const BY_HAN = 1.8
/** What calling adds to the weight of any missing tile, and to that of the last tile of a triplet. */
const CALLED = { tile: 1.3, triplet: 1.55, honours: 2.1 }
/** Seven pairs cannot keep all its lone tiles to the end, and has no yaku of shape. */
const SEVEN_PAIRS = { weight: 0.3, han: 1.5 }
/** A plan that few tiles serve is harder than its sum says, so its nearness is stretched by this. */
const NARROW = 1.1
/** What pinfu and the other yaku of shape add to a closed hand. */
const CLOSED_HAN = 0.35

/** A sum of weights, followed by the same with each weight multiplied by its han. */
type Sum = [weight: number, han: number]
/** Sums side by side, by twice the sets plus the pairs. */
type Sums = number[]
const GOALS = 10

/** Within a suit, a state is a goal and the sequences that began one and two ranks below. */
const stateOf = (goal: number, one: number, two: number): number => 2 * ((one * 3 + two) * GOALS + goal)
const STATES = 18 * GOALS

/** A state, and its steps to the next rank: the state reached, and the copies used, plus 5 for a triplet. */
interface Steps {
  state: number
  steps: number[]
}

function stepsWith(mostNew: number, mostOne: number, mostTwo: number): Steps[] {
  const all: Steps[] = []
  for (let one = 0; one <= mostOne; one++)
    for (let two = 0; two <= mostTwo; two++)
      for (let goal = 2 * (one + two); goal < GOALS; goal++) {
        const steps: number[] = []
        for (let begun = 0; begun <= mostNew; begun++)
          for (const alike of goal % 2 ? [0, 3] : [0, 2, 3]) {
            const [copies, next] = [one + two + begun + alike, goal + 2 * begun + (alike && alike - 1)]
            if (copies <= COPIES && next < GOALS)
              steps.push(stateOf(next, begun, one), copies + (alike === 3 ? 5 : 0))
          }
        all.push({ state: stateOf(goal, one, two), steps })
      }
  return all
}

const NO_SEQUENCES = stepsWith(0, 0, 0)
const STEPS = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((rank) =>
  stepsWith(rank < 7 ? 2 : 0, rank > 0 && rank < 8 ? 2 : 0, rank > 1 ? 2 : 0),
)

/** What a plan allows of one suit, and whether it may call. */
interface Way {
  calls: boolean
  simples?: boolean
  triplets?: boolean
  noValueSets?: boolean
}
const WAYS = {
  closed: { calls: false },
  closedSimples: { calls: false, simples: true },
  open: { calls: true },
  openSimples: { calls: true, simples: true },
  openTriplets: { calls: true, triplets: true },
  openPlain: { calls: true, noValueSets: true },
} satisfies Record<string, Way>
const WAY_LIST: Way[] = Object.values(WAYS)

const NO_SUMS = Array.from(new Float64Array(2 * GOALS).fill(Number.MIN_VALUE))

function product(a: Sums, b: Sums): Sums {
  const sums = NO_SUMS.slice()
  for (let first = 0; first < GOALS; first++)
    for (let second = 0; first + second < GOALS; second += 1 + (first % 2)) {
      const at = 2 * (first + second)
      sums[at]! += a[2 * first]! * b[2 * second]!
      sums[at + 1]! += a[2 * first]! * b[2 * second + 1]! + a[2 * first + 1]! * b[2 * second]!
    }
  return sums
}

const BY_RANK = [new Float64Array(STATES), new Float64Array(STATES)]
const weights = new Float64Array(10)
const hans = new Float64Array(10)
/** A state that weighs less than this adds nothing that could tell two hands apart. */
const NEGLIGIBLE = 1e-8

function advance(all: Steps[], from: Float64Array, to: Float64Array): void {
  to.fill(0)
  for (let index = 0; index < all.length; index++) {
    const { state, steps } = all[index]!
    const sum = from[state]!
    if (sum < NEGLIGIBLE) continue
    const han = from[state + 1]!
    for (let at = 0; at < steps.length; at += 2) {
      const next = steps[at]!
      const use = steps[at + 1]!
      to[next]! += sum * weights[use]!
      to[next + 1]! += (han + sum * hans[use]!) * weights[use]!
    }
  }
}

const leanOf = (han: number): number => (han ? Math.exp(han * Math.log(BY_HAN)) : 1)

/** It keeps the sums of each suit, since the hands of one decision share most of their suits. */
export class Planner {
  private readonly suits = new Map<number, Sums>()
  private readonly dora: number[]
  private readonly valueHan: number[]
  private readonly unseenReds: boolean[]
  private counts: Counts = countKinds([])
  private reds: boolean[] = []

  constructor(
    private readonly position: Position,
    private readonly unseen: Counts,
  ) {
    const { indicators, hand, seen, ownDiscards, rules } = position
    const values = valueKinds(position)
    const shown = [...hand.tiles, ...meldTiles(hand), ...seen, ...indicators, ...ownDiscards]
    this.dora = KINDS.map((kind) => doraCount(kind, indicators))
    this.valueHan = KINDS.map((kind) => values.filter((each) => each === kind).length)
    this.unseenReds = [0, 1, 2].map((suit) => rules.redFives && !shown.includes(redFive(suit)))
  }

  /** The han of using this many copies of a kind. */
  private hanOf(kind: Kind, copies: number): number {
    const han = copies * this.dora[kind]!
    if (!copies || kind >= EAST || kind % 9 !== 4) return han
    if (this.reds[suitOf(kind)]) return han + 1
    const drawn = Math.min(copies - this.counts[kind]!, this.unseen[kind]!)
    return this.unseenReds[suitOf(kind)] && drawn > 0 ? han + drawn / this.unseen[kind]! : han
  }

  /** How easily the hand comes to hold this many copies. */
  private easeOf(kind: Kind, copies: number, perCopy: number): number {
    let ease = 1
    for (let drawn = 0; drawn < copies - this.counts[kind]!; drawn++)
      ease *= (perCopy * IN_WALL[kind]! * Math.max(0, this.unseen[kind]! - drawn)) / (drawn + 1)
    return ease
  }

  private weigh(kind: Kind, { calls, simples, noValueSets }: Way): void {
    for (let copies = 0; copies <= COPIES; copies++) {
      const han = this.hanOf(kind, copies)
      const ease =
        simples && copies && isOrphan(kind) ? 0 : this.easeOf(kind, copies, calls ? DRAW * CALLED.tile : DRAW)
      hans[copies] = han
      weights[copies] = ease * leanOf(han)
      if (copies < 3) continue
      const value = this.valueHan[kind]!
      const called =
        calls && this.counts[kind]! < copies ? (isHonour(kind) ? CALLED.honours : CALLED.triplet) : 1
      hans[5 + copies] = han + value
      weights[5 + copies] = noValueSets && value ? 0 : weights[copies]! * called * leanOf(value)
    }
  }

  private suitSums(suit: number, way: Way): Sums {
    const ranks = suit === HONOURS ? 7 : 9
    let key = (WAY_LIST.indexOf(way) * 4 + suit) * 2 + Number(this.reds[suit] ?? false)
    for (let rank = 0; rank < 9; rank++) key = key * 5 + (rank < ranks ? this.counts[suit * 9 + rank]! : 0)
    const known = this.suits.get(key)
    if (known) return known
    BY_RANK[0]!.fill(0)[0] = 1
    for (let rank = 0; rank < ranks; rank++) {
      this.weigh(suit * 9 + rank, way)
      const steps = suit === HONOURS || way.triplets ? NO_SEQUENCES : STEPS[rank]!
      advance(steps, BY_RANK[rank % 2]!, BY_RANK[(rank + 1) % 2]!)
    }
    const sums = NO_SUMS.slice()
    for (let at = 0; at < sums.length; at++) sums[at] = BY_RANK[ranks % 2]![at]!
    this.suits.set(key, sums)
    return sums
  }

  private sevenPairs(): Sum {
    const sums = NO_SUMS.slice()
    sums[0] = SEVEN_PAIRS.weight * leanOf(SEVEN_PAIRS.han)
    sums[1] = SEVEN_PAIRS.han * sums[0]
    for (const kind of KINDS) {
      const han = this.hanOf(kind, 2)
      const weight = this.easeOf(kind, 2, DRAW) * leanOf(han)
      for (let at = 14; at > 0; at -= 2) {
        sums[at]! += sums[at - 2]! * weight
        sums[at + 1]! += (sums[at - 1]! + sums[at - 2]! * han) * weight
      }
    }
    return [sums[14]!, sums[15]!]
  }

  private thirteenOrphans(): Plan {
    const singles = ORPHANS.reduce((ease, kind) => ease * this.easeOf(kind, 1, DRAW), 1)
    const pairs = ORPHANS.reduce(
      (sum, kind) => sum + this.easeOf(kind, 2, DRAW) / this.easeOf(kind, 1, DRAW),
      0,
    )
    return { closed: false, nearness: singles ? NARROW * Math.log(singles * pairs) : -Infinity, han: 13 }
  }

  /** For a hand of 3k+1 tiles: the plans that its sets leave open. */
  plansOf(hand: Hand): Plan[] {
    const { melds, tiles } = hand
    const { rules, indicators } = this.position
    this.counts = countKinds(tiles)
    this.reds = [0, 1, 2].map((suit) => rules.redFives && tiles.includes(redFive(suit)))
    const shown = meldTiles(hand)
    const valueSets = melds.reduce((sum, meld) => sum + this.valueHan[kindOf(meld.tiles[0]!)]!, 0)
    const shownHan = shown.reduce((sum, tile) => sum + doraCount(tile, indicators), valueSets)
    const goal = 2 * (2 * Math.floor(tiles.length / 3) + 1)
    const sumOf = (way: Way, suits = [0, 1, 2, HONOURS], honoursWay = way): Sum => {
      const sums = suits
        .map((suit) => this.suitSums(suit, suit === HONOURS ? honoursWay : way))
        .reduce(product)
      return [sums[goal]!, sums[goal + 1]!]
    }
    const plans: Plan[] = []
    const add = (closed: boolean, [weight, hanSum]: Sum, yaku: number, narrow = 1): void => {
      if (weight < NEGLIGIBLE ** 2) return
      const han = Math.max(0, hanSum / weight)
      // The lean toward value is taken out again, and so is the call that the winning tile does not need.
      const nearness = Math.log(weight) - han * Math.log(BY_HAN) - (closed ? 0 : Math.log(CALLED.tile))
      plans.push({ closed, nearness: narrow * nearness, han: han + yaku + shownHan })
    }

    const allSimples = !shown.some(isOrphan)
    if (!isOpen(hand)) {
      const [any, simples] = [sumOf(WAYS.closed), allSimples ? sumOf(WAYS.closedSimples) : [0, 0]]
      const pairs = melds.length ? [0, 0] : this.sevenPairs()
      const weight = any[0] + (BY_HAN - 1) * simples[0]! + pairs[0]!
      add(true, [weight, any[1] + (BY_HAN - 1) * simples[1]! + BY_HAN * simples[0]! + pairs[1]!], CLOSED_HAN)
      if (!melds.length && ORPHANS.filter((kind) => this.counts[kind]).length >= 8)
        plans.push(this.thirteenOrphans())
    }
    if (valueSets || KINDS.some((kind) => this.valueHan[kind] && this.counts[kind])) {
      const [any, plain] = [
        sumOf(WAYS.open),
        valueSets ? [0, 0] : sumOf(WAYS.open, undefined, WAYS.openPlain),
      ]
      add(false, [any[0] - plain[0]!, any[1] - plain[1]!], 0)
    }
    if (allSimples && rules.openTanyao) add(false, sumOf(WAYS.openSimples), 1)
    const pairs = KINDS.filter((kind) => this.counts[kind]! > 1).length
    if (pairs + melds.length >= 3 && melds.every(({ shape }) => shape !== 'sequence'))
      add(false, sumOf(WAYS.openTriplets), 2, NARROW)
    for (const suit of [0, 1, 2]) {
      const fits = (tile: number): boolean => isHonour(tile) || suitOf(tile) === suit
      if (!shown.every(fits) || tiles.filter(fits).length + shown.length < 7) continue
      add(false, sumOf(WAYS.open, [suit, HONOURS]), 2, NARROW)
      if (!shown.some(isHonour)) add(false, sumOf(WAYS.open, [suit]), 5, NARROW)
    }
    return plans
  }
}
