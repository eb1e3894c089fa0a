/** What an opponent's sets and discards say of their hand: its yaku, whether it is ready, and what it costs. */
import { safeAgainst, type OpenSeat, type SeatView } from '@main/engine/game/view'
import { valueKinds } from '@main/engine/position'
import { doraCount } from '@main/engine/riichi/dora'
import type { Seat } from '@shared/mahjong/game'
import type { Meld } from '@shared/mahjong/hand'
import { HONOURS, isHonour, isOrphan, suitOf, type Kind } from '@shared/mahjong/tiles'
import { atTurn, READY, WIN_VALUES, type Fitted } from './model'

export const calledSets = ({ melds }: OpenSeat): Meld[] => melds.filter(({ concealed }) => !concealed)

const valueHan = ({ position }: SeatView, { wind }: OpenSeat, kind: Kind): number =>
  isHonour(kind) ? valueKinds({ ...position, seat: wind }).filter((each) => each === kind).length : 0

export const isValueKind = (view: SeatView, seat: OpenSeat, kind: Kind): boolean =>
  valueHan(view, seat, kind) > 0

export const hasValueSet = (view: SeatView, seat: OpenSeat): boolean =>
  seat.melds.some(({ tiles }) => isValueKind(view, seat, tiles[0]!))

/** The suit of the flush that the opponent seems to collect: their sets allow it, and they throw the other suits. */
export function flushSuit(seat: OpenSeat): number | undefined {
  if (!calledSets(seat).length) return undefined
  const early = seat.pond.slice(0, 8).map(({ tile }) => tile)
  const simples = (suit: number): number =>
    early.filter((tile) => suitOf(tile) === suit && !isOrphan(tile)).length
  return [0, 1, 2].find(
    (suit) =>
      seat.melds.every(({ tiles }) => [suit, HONOURS].includes(suitOf(tiles[0]!))) &&
      !early.slice(0, 6).some((tile) => suitOf(tile) === suit) &&
      [0, 1, 2].every((other) => other === suit || simples(other) > 0),
  )
}

/** Each multiplies the odds that a hand without riichi is ready. */
export const READY_SIGNS = [
  'changedHand',
  'keptHand',
  'keptHandLong',
  'valueSet',
  'flush',
  'flushOverflows',
  'folding',
  'pushing',
] as const
export type ReadySign = (typeof READY_SIGNS)[number]

export function readySigns(view: SeatView, opponent: Seat): ReadySign[] {
  const seat = view.seats[opponent]!
  const { pond } = seat
  const last = pond.at(-1)
  if (!last) return []
  const signs: ReadySign[] = []
  if (last.fromDraw)
    signs.push(pond.slice(-3).every(({ fromDraw }) => fromDraw) ? 'keptHandLong' : 'keptHand')
  else signs.push('changedHand')
  if (hasValueSet(view, seat)) signs.push('valueSet')
  const flush = flushSuit(seat)
  if (flush !== undefined)
    signs.push(pond.some(({ tile }) => suitOf(tile) === flush) ? 'flushOverflows' : 'flush')
  const declarer = view.seats.findIndex((each) =>
    each.pond.some(({ riichi, order }) => riichi && order < last.order),
  )
  if (declarer < 0) return signs
  const before = view.seats.map((each) => ({
    ...each,
    pond: each.pond.filter(({ order }) => order < last.order),
  }))
  const wasSafe = isHonour(last.tile) || safeAgainst({ ...view, seats: before }, declarer)(last.tile)
  if (!wasSafe) signs.push('pushing')
  else if (!last.fromDraw) signs.push('folding')
  return signs
}

/** The share of such hands that are ready on this turn in strong play. */
export const usuallyReady = (seat: OpenSeat, turn = seat.pond.length): number =>
  atTurn(READY[Math.min(calledSets(seat).length, READY.length - 1)]!, turn)

export function readyChance(view: SeatView, opponent: Seat, fitted: Fitted): number {
  const seat = view.seats[opponent]!
  if (seat.riichi || seat.melds.length === 4) return 1
  const usual = usuallyReady(seat)
  const odds = readySigns(view, opponent).reduce(
    (each, sign) => each * fitted.readySigns[sign],
    usual / (1 - usual),
  )
  return odds / (1 + odds)
}

/** A non-dealer's open hand on a discard, by the han on show. It allows for the dora that are hidden. */
const OPEN_VALUES = [2500, 2500, 4400, 7000, 8700, 10_000, 12_500, 13_500, 16_000]
const DEALER = 1.45
/** What each further indicator adds to a hand's value. In riichi it has a tile under it too. */
const BY_INDICATOR = { riichi: 0.28, other: 0.18 }

/** What dealing in to the opponent costs on average, without honba. `declared` asks what it would in riichi. */
export function costOf(view: SeatView, opponent: Seat, indicators: number, declared = false): number {
  const seat = view.seats[opponent]!
  const inRiichi = declared || seat.riichi !== null
  const dora = seat.melds
    .flatMap(({ tiles }) => tiles)
    .reduce((sum, tile) => sum + doraCount(tile, view.position.indicators), 0)
  const yaku = seat.melds.reduce(
    (sum, { tiles }) => sum + valueHan(view, seat, tiles[0]!),
    flushSuit(seat) === undefined ? 0 : 2,
  )
  const shown = OPEN_VALUES[Math.min(Math.max(yaku, 1) + dora, OPEN_VALUES.length - 1)]!
  const closed = inRiichi ? WIN_VALUES.riichi : WIN_VALUES.quiet
  const value = calledSets(seat).length ? shown : closed + shown - OPEN_VALUES[0]!
  return (
    value *
    (opponent === view.dealer ? DEALER : 1) *
    (1 + (indicators - 1) * BY_INDICATOR[inRiichi ? 'riichi' : 'other'])
  )
}
