import { jokerKey, northsOf, type Hand, type Meld, type Piece } from '../mahjong/hand'
import { formatTile, sortTiles, type Tile } from '../mahjong/tiles'

/** As they lie, such as in a pond: `1z91m1z`. */
export const formatPiecesInOrder = (pieces: readonly Piece[]): string =>
  pieces
    .map((piece) => ('tile' in piece ? formatTile(piece.tile) : jokerKey(piece.joker)))
    .map((key, index, keys) => (key.length === 2 && keys[index + 1]?.slice(1) === key[1] ? key[0] : key))
    .join('')

export const formatTilesInOrder = (tiles: readonly Tile[]): string =>
  formatPiecesInOrder(tiles.map((tile) => ({ tile })))

/** Canonical form: `055m12p11z`. */
export const formatTiles = (tiles: readonly Tile[]): string => formatTilesInOrder(sortTiles(tiles))

export const formatMeld = ({ concealed, tiles }: Meld): string =>
  concealed ? `(${formatTiles(tiles)})` : `[${formatTiles(tiles)}]`

/** Canonical form: tiles, then jokers, then sets, then the Norths set aside. */
export function formatHand({ tiles, jokers, melds, norths }: Hand): string {
  const aside = norths ? `<${formatTiles(northsOf({ norths }))}>` : ''
  return [formatTiles(tiles), ...jokers.map(jokerKey), ...melds.map(formatMeld), aside].join('')
}
