/**
 * Among dealt hands, a clear trade is too rare to wait for. These start from a finished hand with some value,
 * and swap a few of its tiles for ones that pull another way.
 */
import { discardTable } from '@main/engine/analyse'
import type { Horizon } from '@main/engine/outlook/request'
import { positionOf, type Position } from '@main/engine/position'
import type { Random } from '@main/engine/random'
import { doraAfter } from '@main/engine/riichi/dora'
import { handOf } from '@shared/mahjong/hand'
import {
  isHonour,
  kindAt,
  KINDS,
  parseTile,
  rankOf,
  RED,
  suitOf,
  WHITE,
  WINDS,
  type Kind,
  type Wind,
} from '@shared/mahjong/tiles'
import { fullSuitsOf } from '@shared/mahjong/variant'
import type { GeneratorOptions } from '../kit/drill'
import { newStock, takeNorths, takeOpponentsDiscards, withoutRandom } from '../kit/stock'

/** A hand has about this many draws in all. */
const DRAWS_IN_A_HAND = 18

const run = (suit: number, rank: number): Kind[] => [0, 1, 2].map((step) => kindAt(suit, rank + step))

/** Sequences that make a yaku, and the ranks from which the hand's others start. */
function randomGoal(random: Random, suits: number[]): { runs: Kind[][]; starts: number[] } {
  const [suit, rank] = [random.pick(suits), random.int(1, 7)]
  const starts = [1, 2, 3, 4, 5, 6, 7]
  return random.weighted([
    [{ runs: [], starts }, 4],
    [{ runs: [], starts: [2, 3, 4, 5, 6] }, 4],
    [{ runs: [run(suit, rank), run(suit, rank)], starts }, 1],
    [{ runs: suits.map((each) => run(each, rank)), starts }, suits.length < 3 ? 0 : 2],
    [{ runs: [1, 4, 7].map((start) => run(suit, start)), starts }, 1],
  ])
}

function finishedKinds(random: Random, suits: number[], sets: number): Kind[] {
  const { runs, starts } = randomGoal(random, suits)
  while (runs.length < sets) runs.push(run(random.pick(suits), random.pick(starts)))
  const pair = random.pick(run(random.pick(suits), random.pick(starts)))
  return [...runs.flat(), pair, pair]
}

function kindNear(random: Random, kinds: Kind[]): Kind {
  const kind = random.pick(kinds)
  const rank = rankOf(kind) + random.int(-2, 2)
  return rank < 1 || rank > 9 || random.chance(0.2)
    ? random.pick(KINDS.filter((each) => !isHonour(each)))
    : kindAt(suitOf(kind), rank)
}

export interface DealPattern {
  shanten: number
  /** With a called triplet of dragons. */
  open: boolean
  withDiscards: boolean
  /** Now and then the widest discard is best after all, so that "never the widest" is no rule to learn. */
  widestIsBest: boolean
}

/** The shares of the widest discard's useful tiles between which a dearer one can be best, or else only tempts. */
export const widthsFor = ({ widestIsBest }: DealPattern): [least: number, most: number] =>
  widestIsBest ? [0.5, 0.85] : [0.6, 1]

/** Undefined unless the hand is of the right shanten, and speed alone would give up the finished hand. */
export function dealPosition(
  options: GeneratorOptions,
  pattern: DealPattern,
): { position: Position; horizon: Horizon } | undefined {
  const { random, rules } = options
  const { shanten, open, withDiscards, widestIsBest } = pattern
  const stock = newStock(options)
  const { variant } = stock
  const kept = withoutRandom(random, finishedKinds(random, fullSuitsOf(variant), open ? 3 : 4), shanten + 1)
  const spare = Array.from({ length: shanten + 1 }, () => kindNear(random, kept))
  const tiles = stock.take([...kept, ...spare])
  if (!tiles) return undefined
  const dragons = Array<Kind>(3).fill(random.int(WHITE, RED))
  const hand = handOf(
    tiles,
    open ? [{ shape: 'triplet', concealed: false, tiles: stock.take(dragons)! }] : [],
  )

  const table = discardTable(positionOf(hand, rules))
  const widest = table[0]!
  const keepsGoal = table.find(({ key }) => spare.includes(parseTile(key)!))!
  const [least, most] = widthsFor(pattern)
  const width = keepsGoal.left / widest.left
  if (widest.shanten !== shanten || keepsGoal.best || width < least || width > most) return undefined
  const dora = random.weighted([
    [parseTile(widest.key)!, widestIsBest ? 3 : 1],
    [random.pick(kept), 1],
    [random.pick(KINDS), 2],
  ])
  const indicators = stock.take(
    KINDS.filter((kind) => variant.copies[kind] && doraAfter(kind, variant) === dora),
  )
  if (!indicators?.length) return undefined

  const turn = random.int(4, 8) - shanten
  const ownDiscards = withDiscards ? takeOpponentsDiscards(stock, turn) : []
  const others = withDiscards ? takeOpponentsDiscards(stock, (variant.seats - 1) * turn) : []
  const seat = random.pick(WINDS.slice(0, variant.seats))
  const roundWind = random.pick<Wind>(['E', 'S'])
  return {
    position: {
      ...positionOf({ ...hand, norths: takeNorths(stock) }, rules, others),
      seat,
      roundWind,
      indicators,
      ownDiscards,
    },
    horizon: { draws: DRAWS_IN_A_HAND - 1 - turn, exchanges: 1 },
  }
}
