/**
 * The same moment of a round, had the wall lain another way. Clear decisions are rare and rounds are slow to play, so
 * each turn is tried with other tiles. Every function leaves its table as it was.
 */
import { legalActions } from '@main/engine/game/actions'
import { takeTurn } from '@main/engine/game/play'
import { tilesToCome, type Table } from '@main/engine/game/table'
import { viewOf, type SeatView } from '@main/engine/game/view'
import type { Random } from '@main/engine/random'
import { doraAfter } from '@main/engine/riichi/dora'
import { STICK_POINTS } from '@main/engine/riichi/payout'
import { coachPlayer } from '@main/players/coach'
import { playRound, type Decision } from '@main/players/player'
import { lastRoundOf, SEATS, type Seat } from '@shared/mahjong/game'
import { isOpen, meldTiles, withTile } from '@shared/mahjong/hand'
import { countKinds, type Tile } from '@shared/mahjong/tiles'
import { inRiichi, isUseful, prospectBeforeDraw } from './facts'

/** A seat at a table. */
export interface Moment {
  table: Table
  seat: Seat
}

/** A seat that has just drawn, and what it sees. */
export interface Turn extends Moment {
  view: SeatView
}

export const decisionAt = ({ table, seat }: Moment): Decision => ({
  view: viewOf(table, seat),
  actions: legalActions(table, seat),
})

const copyOf = (table: Table): Table => ({ ...table, seats: table.seats.map((seat) => ({ ...seat })) })

/** The tiles that nobody has drawn, in a random order. */
export const undrawn = (table: Table, random: Random): Tile[] => random.shuffled(tilesToCome(table))

const exchanged = ({ wall, drawn }: Table, taken: Tile, returned: Tile): Table['wall']['draws'] =>
  wall.draws.with(wall.draws.indexOf(taken, drawn), returned)

/** `tile` is an undrawn one. */
export function withDraw({ table, seat, view }: Turn, tile: Tile): Moment {
  const [copy, old] = [copyOf(table), view.drawn!]
  const state = copy.seats[seat]!
  // A red five and a plain one are different tiles here.
  const tiles = state.hand.tiles.toSpliced(state.hand.tiles.indexOf(old), 1)
  state.hand = withTile({ ...state.hand, tiles }, tile)
  copy.wall = { ...table.wall, draws: exchanged(table, tile, old) }
  if (table.phase.name === 'turn') copy.phase = { ...table.phase, drawn: tile }
  return { table: copy, seat }
}

/** The table once the seat has let go of a tile. */
export function afterDiscarding({ table }: Moment, tile: Tile): Table {
  const copy = copyOf(table)
  takeTurn(copy, { type: 'discard', piece: { tile }, riichi: false })
  return copy
}

/** With a first indicator that makes dora of a pair or triplet that the seat holds. Nobody has discarded that tile, so the ponds still look real. */
export function withMoreDora({ table, seat }: Moment, random: Random): Moment[] {
  const { hand } = table.seats[seat]!
  const held = countKinds([...hand.tiles, ...meldTiles(hand)])
  const thrown = countKinds(table.seats.flatMap(({ pond }) => pond.map(({ tile }) => tile)))
  const gainOf = (indicator: Tile): number => (thrown[doraAfter(indicator)] ? 0 : held[doraAfter(indicator)]!)
  const [tile] = undrawn(table, random)
    .filter((each) => gainOf(each) > 1)
    .sort((a, b) => gainOf(b) - gainOf(a))
  if (tile === undefined) return []
  const { indicators } = table.wall
  const wall = {
    ...table.wall,
    indicators: indicators.with(0, tile),
    draws: exchanged(table, tile, indicators[0]!),
  }
  return [{ table: { ...copyOf(table), wall }, seat }]
}

/** How far ahead of every other player, or behind, a seat may be put. */
const GAPS = { ahead: [5, 60], farAhead: [70, 130], behind: [-70, -25] } as const

/** In the last round of the game, and first or last. Only a round of the same wind can stand for it. */
export function inTheLastRound(
  { table, seat }: Moment,
  standing: keyof typeof GAPS,
  random: Random,
): Moment[] {
  const { start, game, sticks } = table
  const number = lastRoundOf(game)
  if (start.number <= number - SEATS.length) return []
  const [least, most] = GAPS[standing]
  const hundreds = SEATS.map((each) => (each === seat ? 0 : -random.int(least, most)))
  const total = (SEATS.length * game.startingScore - sticks * STICK_POINTS) / 100
  const rest = total - hundreds.reduce((sum, each) => sum + each)
  const copy = { ...copyOf(table), start: { ...start, number } }
  for (const [each, state] of copy.seats.entries())
    state.score = 100 * (hundreds[each]! + Math.floor((rest + each) / SEATS.length))
  return [{ table: copy, seat }]
}

/** Different draws that would have made the seat's closed hand ready. */
export function readyDraws({ table, view }: Turn, random: Random): Tile[] {
  const before = prospectBeforeDraw(view)
  if (before.shanten !== 1 || isOpen(view.position.hand)) return []
  return [...new Set(undrawn(table, random).filter((tile) => isUseful(before, tile)))]
}

/** The next turn of each other player, had the seat got ready now and chosen to declare riichi. */
export function* turnsAfterRiichi(turn: Turn, random: Random): Generator<Turn, void> {
  const [tile] = readyDraws(turn, random)
  if (tile === undefined) return
  const { table } = withDraw(turn, tile)
  const until = table.discarded + SEATS.length
  for (const { view } of playRound(
    table,
    SEATS.map(() => coachPlayer('quick')),
  )) {
    if (view.seat === turn.seat && table.discarded === turn.table.discarded) continue
    if (!inRiichi(view).includes(turn.seat)) return
    if (view.drawn !== null) yield { table, seat: view.seat, view }
    if (table.discarded >= until - 1) return
  }
}
