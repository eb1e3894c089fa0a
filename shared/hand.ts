import type { Tile } from './tiles'

/** A joker's canonical id, without braces: `any`, `147`, `23468s6z`. */
export type JokerId = string

/** A called set or a declared quad. Only a quad can be concealed. */
export interface Meld {
  shape: 'sequence' | 'triplet' | 'quad'
  concealed: boolean
  /** In canonical order. */
  tiles: Tile[]
}

export interface Hand {
  /** The concealed ordinary tiles, in canonical order. */
  tiles: Tile[]
  jokers: JokerId[]
  melds: Meld[]
}

export const FULL_HAND = 14

export const concealedSize = (hand: Hand): number => hand.tiles.length + hand.jokers.length

export const meldTiles = (hand: Hand): Tile[] => hand.melds.flatMap((meld) => meld.tiles)

export const isOpen = (hand: Hand): boolean => hand.melds.some((meld) => !meld.concealed)

/** How a joker is named in notation, in a discard table and in an answer. */
export const jokerKey = (id: JokerId): string => `{${id}}`
