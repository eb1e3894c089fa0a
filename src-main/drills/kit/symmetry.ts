/** The same shapes in other tiles. */
import type { Position } from '@main/engine/position'
import type { Random } from '@main/engine/random'
import { rewrite } from '@main/engine/write-position'
import type { HandQuestion } from '@shared/drills/hands'
import { meldTiles, type Hand, type Piece } from '@shared/mahjong/hand'
import {
  countKinds,
  EAST,
  HONOURS,
  isHonour,
  isRed,
  kindAt,
  kindOf,
  NORTH,
  rankOf,
  redFive,
  SETS,
  sortTiles,
  suitOf,
  type Kind,
  type Tile,
} from '@shared/mahjong/tiles'
import { fullSuitsOf, VARIANTS } from '@shared/mahjong/variant'
import type { HandProblem } from './hand-problem'

/** Suits swapped, ranks mirrored, honours exchanged. */
export type Symmetry = (tile: Tile) => Tile

/** Winds stay winds, dragons stay dragons, and no tile leaves the game. Whether the result tests the same thing is the caller's to check. */
export function randomSymmetry(random: Random, variant = VARIANTS.riichi): Symmetry {
  const full = fullSuitsOf(variant)
  const swapped = random.shuffled(full)
  const suits = [0, 1, 2].map((suit) => swapped[full.indexOf(suit)] ?? suit)
  const winds = variant.setsNorthsAside ? [...random.shuffled([0, 1, 2]), 3] : random.shuffled([0, 1, 2, 3])
  const honours = [...winds, ...random.shuffled([4, 5, 6])]
  const mirrored = random.chance(0.5)
  return (tile) => {
    if (suitOf(tile) === HONOURS) return EAST + honours[tile - EAST]!
    const suit = suits[suitOf(tile)]!
    return isRed(tile) ? redFive(suit) : kindAt(suit, mirrored ? 10 - rankOf(tile) : rankOf(tile))
  }
}

const mapHand = (hand: Hand, symmetry: Symmetry): Hand => ({
  ...hand,
  tiles: sortTiles(hand.tiles.map(symmetry)),
  melds: hand.melds.map((meld) => ({ ...meld, tiles: sortTiles(meld.tiles.map(symmetry)) })),
})

/** `forIndicators` is for a change under which an indicator does not move as other tiles do. */
export const mapPosition = (position: Position, symmetry: Symmetry, forIndicators = symmetry): Position => ({
  ...position,
  hand: mapHand(position.hand, symmetry),
  wild: position.wild === null ? null : symmetry(position.wild),
  indicators: position.indicators.map(forIndicators),
  ownDiscards: position.ownDiscards.map(symmetry),
  seen: position.seen.map(symmetry),
})

export const mapPiece = (piece: Piece, symmetry: Symmetry): Piece =>
  'tile' in piece ? { tile: symmetry(piece.tile) } : piece

const touches = (kind: Kind, tile: Tile): boolean =>
  isHonour(kind) ? kind === tile : suitOf(kind) === suitOf(tile) && Math.abs(kindOf(tile) - kind) <= 2

const near = (set: Kind[], tiles: Tile[]): Tile[] =>
  tiles.filter((tile) => set.some((kind) => touches(kind, tile)))

/** Changes a finished set that touches nothing else in the hand, so that a variant looks less like its original. */
function withAnotherSet(position: Position, random: Random): Position {
  const { hand, seen, wild, variant } = position
  const apart = SETS.filter((set) => near(set, hand.tiles).join() === set.join())
  if (!apart.length || wild !== null) return position
  const old = random.pick(apart)
  const rest = hand.tiles.filter((tile) => !old.includes(tile))
  const elsewhere = countKinds([...meldTiles(hand), ...seen])
  // One copy is left over, since the fourth five may be a red one.
  const fits = (set: Kind[]): boolean =>
    !near(set, rest).length &&
    !(variant.setsNorthsAside && set.includes(NORTH)) &&
    countKinds(set).every((copies, kind) => !copies || copies + elsewhere[kind]! < variant.copies[kind]!)
  const others = SETS.filter((set) => set !== old && (set[0] === set[1]) === (old[0] === old[1]) && fits(set))
  if (!others.length) return position
  return { ...position, hand: { ...hand, tiles: sortTiles([...rest, ...random.pick(others)]) } }
}

/** For drills that are about shapes alone. Whether the result tests the same thing is the caller's to check. */
export function varyShapes({ body, position }: HandProblem, random: Random): HandQuestion {
  const varied = mapPosition(position, randomSymmetry(random, position.variant))
  return rewrite(body, random.chance(0.7) ? withAnotherSet(varied, random) : varied)
}
