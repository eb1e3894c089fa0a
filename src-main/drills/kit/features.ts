/** What can be said of a hand's shapes, for levels and themes. */
import type { Arrangement, Group } from '@shared/mahjong/analysis'
import { countKinds, isHonour, kindOf, suitOf, type Kind, type Tile } from '@shared/mahjong/tiles'
import { variantIdOf, type InVariant, type VariantId } from '@shared/mahjong/variant'

/** With this many tiles of one suit, the shapes run into each other. */
export const LONG_SUIT = 8

export const longestSuit = (tiles: readonly Tile[]): number =>
  Math.max(...[0, 1, 2].map((suit) => tiles.filter((tile) => suitOf(tile) === suit).length))

export const countPairs = (tiles: readonly Tile[]): number =>
  countKinds(tiles).filter((copies) => copies === 2).length

const couldShareASet = (a: Tile, b: Tile): boolean =>
  suitOf(a) === suitOf(b) && Math.abs(kindOf(a) - kindOf(b)) <= (isHonour(a) ? 0 : 2)

/** How many of the other tiles could share a set with this one, which is among `tiles`. */
export const countNeighbours = (tiles: readonly Tile[], kind: Kind): number =>
  tiles.filter((tile) => couldShareASet(tile, kind)).length - 1

export const heldIn = (group: Group): Kind[] =>
  group.slots.filter((slot) => !slot.role).map((slot) => kindOf(slot.tile))

export const hasPair = ({ groups }: Arrangement): boolean =>
  groups.some((group) => group.shape === 'pair' && heldIn(group).length === 2)

/** Two of the tiles that the nearest hand has no place for make a shape of their own. */
export function hasSpareBlock({ form, loose }: Arrangement): boolean {
  const tiles = loose.flatMap((piece) => ('tile' in piece ? [piece.tile] : []))
  return form === 'standard' && tiles.some((tile) => countNeighbours(tiles, tile) > 0)
}

const EXTRA_IN_A_SUIT: Record<VariantId, number> = { riichi: 0, 'three-player': 2, fuzhou: 2, taiwan: 1 }

/** A larger hand, or a wall with fewer kinds, holds about this many more tiles of its longest suit than a riichi hand. */
export const extraInASuit = (rules: InVariant): number => EXTRA_IN_A_SUIT[variantIdOf(rules)]
