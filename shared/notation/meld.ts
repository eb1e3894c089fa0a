import type { Meld } from '../hand'
import { kindOf, sortTiles, startsSequence, type Tile } from '../tiles'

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
