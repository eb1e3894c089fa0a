/** The tiles of one round, in the order in which they come into play. */
import { handOf, type Hand, type JokerId } from '@shared/mahjong/hand'
import type { Rules } from '@shared/mahjong/rules'
import { isHonour, rankOf, redFive, suitOf, tilesOf, type Tile } from '@shared/mahjong/tiles'
import { completeSize, type Variant } from '@shared/mahjong/variant'
import type { Random } from '../random'

export interface Wall {
  /** By seat. */
  hands: readonly Hand[]
  /** A replacement tile is simply the next of these, since no player can tell the difference. */
  draws: readonly (Tile | JokerId)[]
  /** How many tiles may be drawn, replacement tiles included. */
  size: number
  /** The dora indicators in the order that they are turned, and the tiles under them. */
  indicators: readonly Tile[]
  ura: readonly Tile[]
}

export const MOST_QUADS = 4
const DEAD_WALL = 14

/** How many tiles can be drawn in a round. */
export function wallSize(variant: Variant): number {
  const tiles = variant.copies.reduce((sum, copies) => sum + copies, 0)
  return tiles - DEAD_WALL - variant.seats * (completeSize(variant) - 1)
}

/** Every tile in play. With red fives, the first copy of each five is red. */
export const allTiles = ({ copies }: Variant, { redFives }: Rules): Tile[] =>
  tilesOf(copies).map((kind, index, kinds) =>
    redFives && !isHonour(kind) && rankOf(kind) === 5 && kinds[index - 1] !== kind
      ? redFive(suitOf(kind))
      : kind,
  )

export function shuffledWall(variant: Variant, rules: Rules, random: Random): Wall {
  const tiles = random.shuffled(allTiles(variant, rules))
  return {
    hands: Array.from({ length: variant.seats }, () => handOf(tiles.splice(0, completeSize(variant) - 1))),
    indicators: tiles.splice(0, MOST_QUADS + 1),
    ura: tiles.splice(0, MOST_QUADS + 1),
    draws: tiles,
    size: wallSize(variant),
  }
}
