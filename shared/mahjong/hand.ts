import {
  compareTiles,
  formatTile,
  kindOf,
  NORTH,
  sortTiles,
  startsSequence,
  type Kind,
  type Tile,
} from './tiles'

/** A joker's canonical id, without braces: `any`, `147`, `23468s6z`. */
export type JokerId = string

/** A called set or a declared quad. Only a quad can be concealed. */
export interface Meld {
  shape: 'sequence' | 'triplet' | 'quad'
  concealed: boolean
  /** In canonical order. */
  tiles: Tile[]
  /** The called tile and who gave it. Only a game's table shows this. */
  taken?: { tile: Tile; from: Side }
}

/** The other players, in the order of play. */
export const SIDES = ['right', 'across', 'left'] as const
export type Side = (typeof SIDES)[number]

export interface Hand {
  /** The concealed ordinary tiles, in canonical order. */
  tiles: Tile[]
  jokers: JokerId[]
  melds: Meld[]
  /** How many Norths lie beside it, in a game that sets them aside. They are no part of its size. */
  norths?: number
}

/** One thing a player holds: an ordinary tile or a joker. `gold` marks a copy of the wild kind, to be shown. */
export type Piece = { tile: Tile; gold?: boolean } | { joker: JokerId }

export const FULL_HAND = 14

export const handOf = (tiles: readonly Tile[], melds: Meld[] = []): Hand => ({
  tiles: sortTiles(tiles),
  jokers: [],
  melds,
})

export const concealedSize = (hand: Hand): number => hand.tiles.length + hand.jokers.length

/** Each set counts as three, even a quad. */
export const handSize = (hand: Hand): number => concealedSize(hand) + 3 * hand.melds.length

export const meldTiles = (hand: Hand): Tile[] =>
  hand.melds.reduce<Tile[]>((tiles, meld) => tiles.concat(meld.tiles), [])

export const northsOf = ({ norths = 0 }: Pick<Hand, 'norths'>): Tile[] => Array<Tile>(norths).fill(NORTH)

export const isOpen = (hand: Hand): boolean => hand.melds.some((meld) => !meld.concealed)

/** How a joker is named in notation, in a discard table and in an answer. */
export const jokerKey = (id: JokerId): string => `{${id}}`

/** Where the copy to discard lies: a plain five goes before a red one. */
export const indexOfKind = (tiles: readonly Tile[], kind: Kind): number =>
  tiles.includes(kind) ? tiles.indexOf(kind) : tiles.findIndex((tile) => kindOf(tile) === kind)

export function withTile(hand: Hand, tile: Tile): Hand {
  const tiles = hand.tiles.slice()
  let at = tiles.length
  for (; at > 0 && compareTiles(tiles[at - 1]!, tile) > 0; at--) tiles[at] = tiles[at - 1]!
  tiles[at] = tile
  return { tiles, jokers: hand.jokers, melds: hand.melds, norths: hand.norths }
}

export const holdsPiece = ({ tiles, jokers }: Hand, piece: Piece): boolean =>
  'tile' in piece ? tiles.includes(piece.tile) : jokers.includes(piece.joker)

export const withPiece = (hand: Hand, piece: Piece): Hand =>
  'tile' in piece ? withTile(hand, piece.tile) : { ...hand, jokers: [...hand.jokers, piece.joker] }

/** The hand after a discard, which it must hold. */
export function withoutPiece({ tiles, jokers, melds, norths }: Hand, piece: Piece): Hand {
  if ('joker' in piece)
    return { tiles, jokers: jokers.toSpliced(jokers.indexOf(piece.joker), 1), melds, norths }
  // Playing a round does this on every turn, and a filter is several times as quick as `toSpliced`.
  const at = indexOfKind(tiles, piece.tile)
  return { tiles: tiles.filter((_, index) => index !== at), jokers, melds, norths }
}

export const withoutTiles = (hand: Hand, tiles: readonly Tile[]): Hand =>
  tiles.reduce((rest, tile) => withoutPiece(rest, { tile }), hand)

export const pieceKey = (piece: Piece): string =>
  'tile' in piece ? formatTile(kindOf(piece.tile)) : jokerKey(piece.joker)

/** The concealed pieces, in the order that they are shown. */
export const piecesOf = (hand: Hand): Piece[] => [
  ...hand.tiles.map((tile) => ({ tile })),
  ...hand.jokers.map((joker) => ({ joker })),
]

function shapeOf(sorted: readonly Tile[]): Meld['shape'] | undefined {
  const kinds = sorted.map(kindOf)
  const first = kinds[0]!
  const alike = kinds.every((kind) => kind === first)
  if (kinds.length === 4 && alike) return 'quad'
  if (kinds.length !== 3) return undefined
  if (alike) return 'triplet'
  return startsSequence(first) && kinds.every((kind, index) => kind === first + index)
    ? 'sequence'
    : undefined
}

/** The set that these tiles make, if they make one. Only a quad can be concealed. */
export function meldOf(tiles: readonly Tile[], concealed: boolean): Meld | undefined {
  const sorted = sortTiles(tiles)
  const shape = shapeOf(sorted)
  return shape && (shape === 'quad' || !concealed) ? { shape, concealed, tiles: sorted } : undefined
}
