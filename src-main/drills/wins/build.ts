/** Builds complete hands to a recipe, for either scoring system. */
import type { Random } from '@main/engine/random'
import { FULL_HAND, handOf, type Hand, type Meld } from '@shared/mahjong/hand'
import {
  isHonour,
  isOrphan,
  KINDS,
  sortTiles,
  startsSequence,
  type Kind,
  type Tile,
} from '@shared/mahjong/tiles'
import type { Variant } from '@shared/mahjong/variant'
import { Stock } from '../kit/stock'

/** What a recipe may build on: a numbered suit picked at random, and the winds that are worth a han. */
export interface Ingredients {
  random: Random
  suit: number
  seat: Kind
  round: Kind
}

export interface HandShape {
  /** Groups that the hand must hold. Sets and a pair are added until it is complete. */
  groups?: (from: Ingredients) => Kind[][]
  /** The kinds that the added groups may use. */
  pool?: (kind: Kind, suit: number) => boolean
  /** The chance that an added set is a triplet. */
  triplets?: number
  /** How many triplets become quads. */
  quads?: number
}

export interface BuiltHand {
  /** Without the winning tile. */
  hand: Hand
  win: Tile
}

const USUAL_TRIPLETS = 0.15

export const alike = (kind: Kind, copies: number): Kind[] => Array<Kind>(copies).fill(kind)
export const runFrom = (kind: Kind): Kind[] => [kind, kind + 1, kind + 2]

const isTriplet = (kinds: Kind[]): boolean => kinds.length === 3 && kinds[0] === kinds[1]

function kindGroups(
  { groups, pool, triplets = USUAL_TRIPLETS }: HandShape,
  calls: number,
  from: Ingredients,
  variant: Variant,
): Kind[][] {
  const { random, suit } = from
  const all = groups?.(from) ?? []
  if (all.flat().length === FULL_HAND) return all

  const kinds = KINDS.filter((kind) => variant.copies[kind] && (pool?.(kind, suit) ?? true))
  const starts = kinds.filter(
    (kind) => startsSequence(kind) && kinds.includes(kind + 1) && kinds.includes(kind + 2),
  )
  // Players let most honours go, so they are rarer in a win than in the wall.
  const anyKind = (): Kind => {
    const kind = random.pick(kinds)
    return isHonour(kind) && !pool && random.chance(0.6) ? anyKind() : kind
  }
  if (!all.some(({ length }) => length === 2)) all.push(alike(anyKind(), 2))
  // The same run twice is rarer than chance would have it, since each copy leaves fewer to draw.
  const anyRun = (): Kind[] => {
    const first = random.pick(starts)
    const isTwin = all.some((kinds) => kinds[0] === first && kinds[1] === first + 1)
    return isTwin && random.chance(0.8) ? anyRun() : runFrom(first)
  }
  const lacksACall = (): boolean => !variant.callsSequences && all.filter(isTriplet).length < calls
  while (all.length < 5)
    all.push(!starts.length || lacksACall() || random.chance(triplets) ? alike(anyKind(), 3) : anyRun())
  return all
}

/** Triplets of honours are the likeliest calls, and sequences the least likely. */
const callAppeal = (kinds: Kind[]): number => (!isTriplet(kinds) ? 1 : isOrphan(kinds[0]!) ? 1.7 : 1.3)

/** One try. It fails if the stock runs out of a kind, or the hand has too few triplets for its quads. */
export function buildHand(
  shape: HandShape,
  calls: number,
  from: Ingredients,
  stock: Stock,
): BuiltHand | undefined {
  const { random } = from
  const groups = random.shuffled(kindGroups(shape, calls, from, stock.variant))
  const { quads: quadCount = 0 } = shape
  const quads = groups.filter(isTriplet).slice(0, quadCount)
  if (quads.length < quadCount) return undefined
  const called = groups
    .filter((kinds) => (stock.variant.callsSequences ? kinds.length === 3 : isTriplet(kinds)))
    .map((kinds) => ({ kinds, appeal: callAppeal(kinds) * random.int(1, 100) }))
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, calls)
    .map(({ kinds }) => kinds)

  const concealed: Tile[] = []
  const melds: Meld[] = []
  for (const kinds of groups) {
    const isQuad = quads.includes(kinds)
    const tiles = stock.take(isQuad ? alike(kinds[0]!, 4) : kinds)
    if (!tiles) return undefined
    if (isQuad || called.includes(kinds)) {
      const meldShape = isQuad ? 'quad' : isTriplet(kinds) ? 'triplet' : 'sequence'
      melds.push({ shape: meldShape, concealed: !called.includes(kinds), tiles: sortTiles(tiles) })
    } else concealed.push(...tiles)
  }
  const [win, ...rest] = random.shuffled(concealed)
  return { hand: handOf(rest, melds), win: win! }
}

/** How many sets an open hand has called. */
export const someCalls = (random: Random): number =>
  random.weighted([
    [1, 40],
    [2, 42],
    [3, 17],
    [4, 1],
  ])
