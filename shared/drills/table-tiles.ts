/** The tiles of a stored table. It reads the notation alone: whether the table can be is for the main process to check. */
import type { Discard } from '../mahjong/defence'
import { seatAfter, SEATS, type Seat } from '../mahjong/game'
import { handOf, meldOf, type Hand, type Meld } from '../mahjong/hand'
import { WINDS, type Tile, type Wind } from '../mahjong/tiles'
import { parseTiles } from '../notation'
import { Refusal, refuse } from '../result'
import { message } from '../text/message'
import type { SeatText, TableText } from './table'

export interface SeatTiles {
  wind: Wind
  pond: Discard[]
  melds: Meld[]
}

export interface TableTiles {
  hand: Hand
  /** The tile just drawn, or the one on offer. After a call there is none. */
  newest: Tile | null
  indicators: Tile[]
  seats: SeatTiles[]
}

export const windAt = ({ dealer }: Pick<TableText, 'dealer'>, seat: Seat): Wind =>
  WINDS[(seat - dealer + SEATS.length) % SEATS.length]!

export const seatOfWind = ({ dealer }: Pick<TableText, 'dealer'>, wind: Wind): Seat =>
  seatAfter(dealer, WINDS.indexOf(wind))

/** Throws a `Refusal` that names the field. */
export function tilesInField(field: string, text: string): Tile[] {
  const tiles = parseTiles(text)
  if (tiles.ok) return tiles.value
  const { error } = tiles
  throw new Refusal({ code: error.code, ...message('handFaults.inField', { field, cause: error }) })
}

function oneTile(field: string, text: string): Tile {
  const tiles = tilesInField(field, text)
  return tiles.length === 1 ? tiles[0]! : refuse('bad-notation', 'tableFaults.oneTile', { field })
}

function meldIn({ tiles, taken }: NonNullable<SeatText['sets']>[number]): Meld {
  const meld = meldOf(tilesInField('sets', tiles), !taken)
  const tile = taken && oneTile('taken', taken.tile)
  if (!meld || (taken && !meld.tiles.includes(tile!))) refuse('bad-meld', 'tableFaults.set', { tiles })
  return taken ? { ...meld, taken: { tile: tile!, from: taken.from } } : meld
}

function seatIn(table: TableText, seat: Seat): SeatTiles {
  const { pond, fromDraw = [], called = [], riichi, sets = [] } = table.seats[seat]!
  const wind = windAt(table, seat)
  const tiles = tilesInField('pond', pond)
  const orders = [...table.order].flatMap((digit, order) => (Number(digit) === seat ? order : []))
  if (
    orders.length !== tiles.length ||
    [...fromDraw, ...called, riichi ?? -1].some((at) => at >= tiles.length)
  )
    refuse('impossible-situation', 'tableFaults.pond', { wind: message(`winds.${wind}`) })
  return {
    wind,
    pond: tiles.map((tile, at) => ({
      tile,
      riichi: at === riichi,
      called: called.includes(at),
      fromDraw: fromDraw.includes(at),
      order: orders[at]!,
    })),
    melds: sets.map(meldIn),
  }
}

/** Throws a `Refusal` where the text cannot be read, which a table from the main process always can. */
export function tilesOfTable(table: TableText): TableTiles {
  const { phase } = table
  const seats = SEATS.map((seat) => seatIn(table, seat))
  const newest = phase.name === 'turn' ? phase.drawn : phase.tile
  return {
    hand: handOf(tilesInField('hand', table.hand), seats[table.seat]!.melds),
    newest: newest === undefined ? null : oneTile('phase', newest),
    indicators: tilesInField('indicators', table.indicators),
    seats,
  }
}
