/** What one seat can see of a table. */
import { passedAfter } from '@shared/mahjong/defence'
import { roundWindOf, type GameRules, type Seat } from '@shared/mahjong/game'
import { northsOf, type Meld } from '@shared/mahjong/hand'
import { KIND_COUNT, kindOf, type Tile, type Wind } from '@shared/mahjong/tiles'
import type { Threat } from '../defence'
import { positionOf, visibleTiles, type Position } from '../position'
import { othersAfter, tilesLeft, windOf, type RoundStart, type SeatState, type Table } from './table'

/** What everybody can see of a seat. */
export interface OpenSeat extends Pick<SeatState, 'pond' | 'score' | 'riichi'> {
  wind: Wind
  melds: readonly Meld[]
}

/** It holds no hidden tile, and stays as it is while the table moves on. */
export interface SeatView extends Omit<RoundStart, 'scores'> {
  seat: Seat
  position: Position
  seats: OpenSeat[]
  game: GameRules
  tilesLeft: number
  /** The tile that this seat has just drawn, if it is its turn. */
  drawn: Tile | null
  /** The tile that can be claimed, and whose it is. */
  offer: { seat: Seat; tile: Tile } | null
}

export function positionAt(table: Table, seat: Seat): Position {
  const { variant, rules, seats, wall, start } = table
  const { hand, pond } = seats[seat]!
  const seen: Tile[] = []
  for (const other of othersAfter(table, seat)) {
    for (const { tile, called } of seats[other]!.pond) if (!called) seen.push(tile)
    for (const { tiles } of seats[other]!.hand.melds) seen.push(...tiles)
    if (variant.setsNorthsAside) seen.push(...northsOf(seats[other]!.hand))
  }
  // A discard that was called lies in another's set, and is counted among the player's own discards alone.
  for (const { tile, called } of pond) if (called) seen.splice(seen.indexOf(tile), 1)
  const position = positionOf(hand, rules, seen)
  position.indicators = wall.indicators.slice(0, table.turned)
  position.ownDiscards = pond.map(({ tile }) => tile)
  position.seat = windOf(table, seat)
  position.roundWind = roundWindOf(start)
  return position
}

export function viewOf(table: Table, seat: Seat): SeatView {
  const { phase, start, game, sticks } = table
  return {
    seat,
    position: positionAt(table, seat),
    seats: table.seats.map(({ hand, pond, score, riichi }, each) => ({
      wind: windOf(table, each),
      melds: hand.melds,
      pond,
      score,
      riichi,
    })),
    game,
    number: start.number,
    dealer: start.dealer,
    honba: start.honba,
    sticks,
    tilesLeft: tilesLeft(table),
    drawn: phase.name === 'turn' && phase.seat === seat ? phase.drawn : null,
    offer: phase.name === 'offer' ? { seat: phase.seat, tile: phase.tile } : null,
  }
}

/** A test for the tiles that the opponent has discarded or let pass. It is far quicker than a study of the waits. */
export function safeAgainst({ seats }: SeatView, opponent: Seat): (tile: Tile) => boolean {
  const since = passedAfter(seats[opponent]!.pond)
  const gone = new Uint8Array(KIND_COUNT)
  for (let seat = 0; seat < seats.length; seat++)
    for (const { tile, order } of seats[seat]!.pond)
      if (seat === opponent || order > since) gone[kindOf(tile)] = 1
  return (tile) => gone[kindOf(tile)] === 1
}

/** An opponent, as defence needs to know them. */
export function threatOf({ position, seats }: SeatView, opponent: Seat): Threat {
  const { pond, melds } = seats[opponent]!
  const since = passedAfter(seats[opponent]!.pond)
  const passed: Tile[] = []
  for (const each of seats) for (const { tile, order } of each.pond) if (order > since) passed.push(tile)
  return { discards: pond.map(({ tile }) => tile), passed, melds, visible: visibleTiles(position) }
}
