/** From a table in play to the text that a question stores. Review ids hash that text, so its form never changes. */
import { tilesLeft, type SeatState, type Table } from '@main/engine/game/table'
import type { HiddenHandsText, SeatText, TableText } from '@shared/drills/table'
import type { Seat } from '@shared/mahjong/game'
import { formatTile } from '@shared/mahjong/tiles'
import { formatTiles, formatTilesInOrder } from '@shared/notation'

function writeSeat({ score, pond, riichi, hand: { melds } }: SeatState): SeatText {
  const placesOf = (mark: 'fromDraw' | 'called' | 'riichi'): number[] =>
    pond.flatMap((discard, at) => (discard[mark] ? at : []))
  const [fromDraw, called] = [placesOf('fromDraw'), placesOf('called')]
  const sets = melds.map(({ tiles, taken }) => ({
    tiles: formatTiles(tiles),
    ...(taken && { taken: { tile: formatTile(taken.tile), from: taken.from } }),
  }))
  return {
    score,
    pond: formatTilesInOrder(pond.map(({ tile }) => tile)),
    ...(fromDraw.length > 0 && { fromDraw }),
    ...(called.length > 0 && { called }),
    ...(riichi && { riichi: placesOf('riichi')[0]! }),
    ...(riichi === 'double-riichi' && { doubleRiichi: true }),
    ...(sets.length > 0 && { sets }),
  }
}

function writePhase({ phase }: Table, seat: Seat): TableText['phase'] {
  if (phase.name === 'turn' && phase.seat === seat)
    return {
      name: 'turn',
      ...(phase.drawn !== null && { drawn: formatTile(phase.drawn) }),
      ...(phase.replacement && { replacement: true }),
    }
  if (phase.name !== 'offer' || phase.seat === seat) throw new Error('The seat has nothing to decide.')
  const { tile, quad } = phase
  return { name: 'offer', seat: phase.seat, tile: formatTile(tile), ...(quad && { quad }) }
}

/** For a seat whose turn it is, or to which a tile is offered. It writes no hidden tile. */
export function writeDecision(table: Table, seat: Seat): TableText {
  const { start, seats, wall } = table
  const order: Seat[] = []
  for (const [each, { pond }] of seats.entries()) for (const discard of pond) order[discard.order] = each
  return {
    number: start.number,
    honba: start.honba,
    sticks: table.sticks,
    dealer: start.dealer,
    seat,
    hand: formatTiles(seats[seat]!.hand.tiles),
    phase: writePhase(table, seat),
    ...(seats[seat]!.passedWin && { passedWin: true }),
    tilesLeft: tilesLeft(table),
    indicators: formatTilesInOrder(wall.indicators.slice(0, table.turned)),
    seats: seats.map(writeSeat),
    order: order.join(''),
    rules: table.rules,
    game: table.game,
  }
}

export const writeHiddenHands = ({ seats }: Table, seat: Seat): HiddenHandsText => ({
  hands: seats.map(({ hand }, each) => (each === seat ? '' : formatTiles(hand.tiles))),
})
