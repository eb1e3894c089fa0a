/** Tenhou packs a call or a quad into sixteen bits. A tile is a number to 135, four to a kind. */
import { seatAfter, type Seat } from '@shared/mahjong/game'
import type { Tile } from '@shared/mahjong/tiles'
import type { Move } from '../game'

const SEQUENCE = 0x04
const TRIPLET = 0x08
const ADDED_QUAD = 0x10
const NORTH_SET_ASIDE = 0x20

const copiesOf = (kind: number): number[] => [0, 1, 2, 3].map((copy) => kind * 4 + copy)

/** `tileOf` refuses a number that is no tile. The giver is counted round four seats, even where one is empty. */
export function unpackCall(seat: Seat, bits: number, tileOf: (id: number) => Tile): Move {
  const from = seatAfter(seat, bits & 3)
  const call = (ids: number[], called: number): Move => {
    const tiles = ids.map(tileOf)
    return { type: 'call', seat, from, tile: tiles[called]!, held: tiles.toSpliced(called, 1) }
  }
  const quad = (kind: number): Move => ({ type: 'quad', seat, kind: tileOf(kind * 4 + 1) })

  if (bits & SEQUENCE) {
    const run = Math.floor((bits >> 10) / 3)
    const lowest = Math.floor(run / 7) * 9 + (run % 7)
    const ids = [0, 1, 2].map((at) => (lowest + at) * 4 + ((bits >> (3 + 2 * at)) & 3))
    return call(ids, (bits >> 10) % 3)
  }
  if (bits & (TRIPLET | ADDED_QUAD)) {
    const kind = Math.floor((bits >> 9) / 3)
    return bits & TRIPLET ? call(copiesOf(kind).toSpliced((bits >> 5) & 3, 1), (bits >> 9) % 3) : quad(kind)
  }
  if (bits & NORTH_SET_ASIDE) return { type: 'north', seat }
  return from === seat ? quad(bits >> 10) : call(copiesOf(bits >> 10), (bits >> 8) & 3)
}
