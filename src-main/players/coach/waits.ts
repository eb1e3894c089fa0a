/** What a ready opponent is likely to wait on: each shape that the visible tiles allow, weighed by signs in their play. */
import { safeAgainst, type OpenSeat, type SeatView } from '@main/engine/game/view'
import { doraAfter, doraCount } from '@main/engine/riichi/dora'
import type { Seat } from '@shared/mahjong/game'
import {
  EAST,
  countKinds,
  HONOURS,
  isHonour,
  isOrphan,
  isTerminal,
  KIND_COUNT,
  kindOf,
  KINDS,
  rankOf,
  suitOf,
  type Counts,
  type Kind,
  type Tile,
} from '@shared/mahjong/tiles'
import type { Fitted } from './model'
import { calledSets, flushSuit, hasValueSet, isValueKind } from './signs'

/** Each multiplies the weight of a shape that shows it. A shape's signs are bits, in this order. */
export const WAIT_SIGNS = [
  'closed',
  'edge',
  'pair',
  'single',
  'honour',
  'valueHonour',
  'terminal',
  'middleClosed',
  'outerTwoSided',
  'fewLeft',
  'holdsDora',
  'onDora',
  'threwHeldEarly',
  'threwHeldLate',
  'threwHeldLast',
  'threwHeldDora',
  'threwBeyond',
  'threwInnerEarly',
  'threwBetter',
  'threwNeighbour',
  'trap',
  'passedSinceChange',
  'offFlush',
  'orphanOfSimples',
  'sequenceOfTriplets',
  'openValuePair',
  'narrowWithoutRiichi',
] as const
type WaitSign = (typeof WAIT_SIGNS)[number]
const SIGN = Object.fromEntries(WAIT_SIGNS.map((sign, at) => [sign, 1 << at])) as Record<WaitSign, number>

export interface WaitingShape {
  /** Its one or two winning kinds. */
  waits: Kind[]
  held: Kind[]
  /** The signs that it always shows. */
  signs: number
  /** A double-pair wait is two of these shapes, so each is half a hand. */
  share: number
}

function shapesFrom(kind: Kind): WaitingShape[] {
  const shape = (waits: Kind[], held: Kind[], signs: number, share = 1) => ({ waits, held, signs, share })
  const outer = isHonour(kind) ? SIGN.honour : isTerminal(kind) ? SIGN.terminal : 0
  const shapes = [
    shape([kind], [kind, kind], SIGN.pair | outer, 1 / 2),
    shape([kind], [kind], SIGN.single | outer),
  ]
  if (isHonour(kind)) return shapes
  const rank = rankOf(kind)
  if (rank <= 6)
    shapes.push(
      shape([kind, kind + 3], [kind + 1, kind + 2], rank === 1 || rank === 6 ? SIGN.outerTwoSided : 0),
    )
  if (rank >= 2 && rank <= 8)
    shapes.push(
      shape([kind], [kind - 1, kind + 1], SIGN.closed | (Math.abs(rank - 5) <= 1 ? SIGN.middleClosed : 0)),
    )
  if (rank === 3) shapes.push(shape([kind], [kind - 2, kind - 1], SIGN.edge))
  if (rank === 7) shapes.push(shape([kind], [kind + 1, kind + 2], SIGN.edge))
  return shapes
}

const SHAPES = KINDS.flatMap(shapesFrom)
const EARLY_DISCARDS = 6
const [EARLY, LATE, LAST, DORA] = [1, 2, 4, 8]

/** By kind: whether the opponent threw it early, late, as the last tile from the hand, or as a dora. Tiles thrown in riichi say nothing. */
function chosenDiscards({ pond }: OpenSeat, indicators: readonly Tile[]): Uint8Array {
  const thrown = new Uint8Array(KIND_COUNT)
  const declared = pond.findIndex(({ riichi }) => riichi)
  const chosen = declared < 0 ? pond.length : declared + 1
  const last = pond.findLastIndex(({ fromDraw }, at) => at < chosen && !fromDraw)
  for (let at = 0; at < chosen; at++) {
    const { tile } = pond[at]!
    const when = at === last ? LATE | LAST : at < Math.min(EARLY_DISCARDS, chosen - 2) ? EARLY : LATE
    thrown[kindOf(tile)]! |= when | (at !== last && doraCount(tile, indicators) ? DORA : 0)
  }
  return thrown
}

/** By kind: it has gone by since the opponent last changed their hand. */
function passedSinceChange({ seats }: SeatView, opponent: Seat): Uint8Array {
  const passed = new Uint8Array(KIND_COUNT)
  const since = seats[opponent]!.pond.findLast(({ fromDraw }) => !fromDraw)?.order ?? Infinity
  for (const { pond } of seats)
    for (const { tile, order } of pond) if (order > since) passed[kindOf(tile)] = 1
  return passed
}

/** Calls `visit` with each shape that could win, the ways to hold its tiles, and its signs. */
export function visitShapes(
  view: SeatView,
  opponent: Seat,
  unseen: Counts,
  visit: (shape: WaitingShape, ways: number, signs: number) => void,
): void {
  const seat = view.seats[opponent]!
  const isSafe = safeAgainst(view, opponent)
  const [thrown, passed] = [chosenDiscards(seat, view.position.indicators), passedSinceChange(view, opponent)]
  const dora = view.position.indicators.map((tile) => doraAfter(tile))
  const shown = countKinds(view.seats.flatMap(({ pond }) => pond.map(({ tile }) => tile)))
  const calls = calledSets(seat)
  const flush = flushSuit(seat)
  const needsYaku = calls.length > 0 && !hasValueSet(view, seat)
  const isSimples = needsYaku && calls.every(({ tiles }) => !tiles.some(isOrphan))
  const isTriplets = calls.length > 1 && calls.every(({ shape }) => shape !== 'sequence')
  const thrownBeside = (kind: Kind, step: number): number =>
    kind + step >= 0 && kind + step < EAST && suitOf(kind + step) === suitOf(kind) ? thrown[kind + step]! : 0

  for (const shape of SHAPES) {
    const { waits, held } = shape
    const [low, high, first, last] = [waits[0]!, waits.at(-1)!, held[0]!, held.at(-1)!]
    if (isSafe(low) || isSafe(high) || (held.length > 1 && seat.melds.length === 4)) continue
    const copies = unseen[first]!
    const ways =
      first !== last ? copies * unseen[last]! : held.length > 1 ? (copies * (copies - 1)) / 2 : copies
    if (!ways) continue
    let { signs } = shape
    if (dora.includes(first) || dora.includes(last)) signs |= first === last ? SIGN.onDora : SIGN.holdsDora
    if (shown[low]! + shown[high]! > 2) signs |= SIGN.fewLeft
    if (passed[low] || passed[high]) signs |= SIGN.passedSinceChange
    if (flush !== undefined && suitOf(low) !== flush && suitOf(low) !== HONOURS) signs |= SIGN.offFlush
    if (isSimples && waits.every(isOrphan)) signs |= SIGN.orphanOfSimples
    if (!seat.riichi && low === high) signs |= SIGN.narrowWithoutRiichi
    if (isHonour(low)) {
      if (isValueKind(view, seat, low))
        signs |= SIGN.valueHonour | (needsYaku && held.length > 1 ? SIGN.openValuePair : 0)
    } else if (first === last) {
      if (thrownBeside(low, -1) | thrownBeside(low, 1)) signs |= SIGN.threwNeighbour
    } else {
      const ofHeld = thrown[first]! | thrown[last]!
      if (ofHeld & EARLY) signs |= SIGN.threwHeldEarly
      else if (ofHeld) signs |= ofHeld & LAST ? SIGN.threwHeldLast : SIGN.threwHeldLate
      if (ofHeld & DORA) signs |= SIGN.threwHeldDora
      if (low !== high && thrownBeside(low, -1) | thrownBeside(high, 1)) signs |= SIGN.threwBeyond
      if (isTriplets) signs |= SIGN.sequenceOfTriplets
      if (signs & SIGN.closed && thrownBeside(low, -2) | thrownBeside(low, 2)) signs |= SIGN.threwBetter
    }
    if (low === high && !isHonour(low)) {
      const inward = rankOf(low) < 5 ? 1 : -1
      if ((thrownBeside(low, inward) | thrownBeside(low, 2 * inward)) & EARLY) signs |= SIGN.threwInnerEarly
      if (thrownBeside(low, 3 * inward) & LATE) signs |= SIGN.trap
    }
    visit(shape, ways, signs)
  }
}

export function weightOf(factors: readonly number[], ways: number, signs: number): number {
  let weight = ways
  for (let bits = signs; bits; bits &= bits - 1) weight *= factors[31 - Math.clz32(bits & -bits)]!
  return weight
}

export const HAND_SORTS = ['riichi', 'open', 'quiet'] as const

export const sortOf = (seat: OpenSeat): (typeof HAND_SORTS)[number] =>
  seat.riichi ? 'riichi' : calledSets(seat).length ? 'open' : 'quiet'

/** Stands for the hands that can win on no discard, so that a last open shape is not taken for certain. */
export const NO_SHAPE = 4

/** By kind: the chance that the opponent, if ready, can win on it. */
export function waitChances(view: SeatView, opponent: Seat, unseen: Counts, fitted: Fitted): number[] {
  const factors = WAIT_SIGNS.map((sign) => fitted.waitSigns[sign])
  const chances = KINDS.map(() => 0)
  let total = NO_SHAPE
  visitShapes(view, opponent, unseen, ({ waits, share }, ways, signs) => {
    const weight = weightOf(factors, ways, signs)
    total += share * weight
    for (const kind of waits) chances[kind]! += weight
  })
  // A hand can hold several shapes at once, or be unable to win on any.
  const shapes = fitted.shapesInAHand[sortOf(view.seats[opponent]!)]
  return chances.map((weight) => 1 - Math.exp((-shapes * weight) / total))
}
