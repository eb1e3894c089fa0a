/** What a seat may do. `foulIn` holds every rule, and the legal actions are those in which it finds none. */
import { seatAfter, type Seat } from '@shared/mahjong/game'
import {
  holdsPiece,
  isOpen,
  meldOf,
  withoutPiece,
  withoutTiles,
  type Hand,
  type Meld,
  type Piece,
} from '@shared/mahjong/hand'
import { WIN_FLAGS, type WinFlag } from '@shared/mahjong/riichi/request'
import {
  COPIES,
  isHonour,
  isOrphan,
  kindOf,
  NORTH,
  suitOf,
  type Kind,
  type Tile,
} from '@shared/mahjong/tiles'
import { without } from '../position'
import { STICK_POINTS } from '../riichi/payout'
import { scoreWin } from '../riichi/score'
import { winOf, type Win } from '../win'
import {
  abortiveDraw,
  isFirstTurn,
  mayBeReady,
  tilesLeft,
  waitsOfHand,
  type SeatState,
  type Table,
  type TablePhase,
} from './table'
import { positionAt } from './view'
import { MOST_QUADS } from './wall'

export type Action =
  /** `fromHand` marks a held tile that is the same as the one just drawn. */
  | { type: 'discard'; piece: Piece; riichi: boolean; fromHand?: boolean }
  /** A sequence, triplet or quad from the tile on offer and these. */
  | { type: 'call'; held: Tile[] }
  /** Concealed, or added to a called triplet. */
  | { type: 'quad'; kind: Kind }
  /** Sets one aside, for a replacement tile. */
  | { type: 'north' }
  /** `abort` shows nine terminals and honours. */
  | { type: 'win' | 'abort' | 'pass' }

/** Fouls that some rooms allow, or let go unpunished. Each is reported only where the action has no graver one. */
export const HOUSE_FOULS = [
  'swap-call',
  'riichi-without-stick',
  'riichi-too-late',
  'quad-changes-waits',
  'call-before-abort',
  'passed-win',
  'robs-concealed-quad',
] as const

export type Foul =
  | (typeof HOUSE_FOULS)[number]
  | 'out-of-turn'
  | 'not-held'
  | 'changes-riichi-hand'
  | 'second-riichi'
  | 'open-riichi'
  | 'riichi-not-ready'
  | 'no-set'
  | 'sequence-not-from-left'
  | 'no-sequences'
  | 'call-in-riichi'
  | 'last-discard'
  | 'fifth-quad'
  | 'quad-on-last-tile'
  | 'quad-after-call'
  | 'no-norths'
  | 'north-after-call'
  | 'north-on-last-tile'
  | 'no-win'
  | 'furiten'
  | 'no-abort'

type PhaseOf<Name> = Extract<TablePhase, { name: Name }>
type ActionOf<Type> = Extract<Action, { type: Type }>

const WIN: Action = { type: 'win' }
const ABORT: Action = { type: 'abort' }
const SET_NORTH_ASIDE: Action = { type: 'north' }
export const PASS: Action = { type: 'pass' }

const ORPHANS_TO_ABORT = 9

/** The first of these tiles that the hand lacks, if any. */
export const firstLacked = ({ tiles }: Hand, wanted: readonly Tile[]): Tile | undefined =>
  wanted.find(
    (tile) => wanted.filter((each) => each === tile).length > tiles.filter((each) => each === tile).length,
  )

/** The kinds that may not be discarded after calling this set: those that would have made the same set. */
export function swapsOf({ shape, tiles }: Meld, tile: Tile): Kind[] {
  const [called, low] = [kindOf(tile), kindOf(tiles[0]!)]
  const otherEnd = called === low ? called + 3 : called - 3
  const isTwoSided = shape === 'sequence' && called !== low + 1 && suitOf(otherEnd) === suitOf(called)
  return isTwoSided ? [called, otherEnd] : [called]
}

function foulInRiichi(table: Table, { hand, riichi, score }: SeatState, piece: Piece): Foul | undefined {
  if (riichi) return 'second-riichi'
  if (isOpen(hand)) return 'open-riichi'
  if (table.game.riichiNeedsStick && score < STICK_POINTS) return 'riichi-without-stick'
  if (tilesLeft(table) < table.game.riichiNeedsTiles) return 'riichi-too-late'
  // This check comes last, since it alone needs a search.
  return waitsOfHand(table, withoutPiece(hand, piece)).length ? undefined : 'riichi-not-ready'
}

function foulInDiscard(
  table: Table,
  { seat, drawn }: PhaseOf<'turn'>,
  { piece, riichi }: ActionOf<'discard'>,
): Foul | undefined {
  const state = table.seats[seat]!
  const { hand } = state
  if (state.riichi && !('tile' in piece && piece.tile === drawn)) return 'changes-riichi-hand'
  if (!holdsPiece(hand, piece)) return 'not-held'
  if (riichi) return foulInRiichi(table, state, piece)
  const called = drawn === null ? hand.melds.at(-1) : undefined
  if (!called?.taken || 'joker' in piece) return undefined
  return swapsOf(called, called.taken.tile).includes(kindOf(piece.tile)) ? 'swap-call' : undefined
}

function foulInAnyQuad(table: Table): Foul | undefined {
  if (table.quads === MOST_QUADS) return 'fifth-quad'
  return tilesLeft(table) === 0 ? 'quad-on-last-tile' : undefined
}

/** The hand's copies of a kind that could go into one quad: the concealed ones, and a called triplet's. */
export function quadTiles({ tiles, melds }: Hand, kind: Kind): Tile[] {
  const triplets = melds.filter(({ shape }) => shape === 'triplet').flatMap((meld) => meld.tiles)
  return [...tiles, ...triplets].filter((tile) => kindOf(tile) === kind)
}

function foulInQuad(table: Table, { seat, drawn }: PhaseOf<'turn'>, kind: Kind): Foul | undefined {
  const { hand, riichi, waits } = table.seats[seat]!
  if (drawn === null) return 'quad-after-call'
  const foul = foulInAnyQuad(table) ?? (quadTiles(hand, kind).length < COPIES ? 'not-held' : undefined)
  if (foul || !riichi) return foul
  const rest = { ...hand, tiles: hand.tiles.filter((tile) => kindOf(tile) !== kind) }
  return kindOf(drawn) === kind && waitsOfHand(table, rest).join() === waits.join()
    ? undefined
    : 'quad-changes-waits'
}

function foulInNorth(table: Table, { seat, drawn }: PhaseOf<'turn'>): Foul | undefined {
  const { hand, riichi } = table.seats[seat]!
  if (!table.variant.setsNorthsAside) return 'no-norths'
  if (!hand.tiles.includes(NORTH)) return 'not-held'
  if (drawn === null) return 'north-after-call'
  if (riichi && drawn !== NORTH) return 'changes-riichi-hand'
  return tilesLeft(table) === 0 ? 'north-on-last-tile' : undefined
}

function foulInCall(table: Table, seat: Seat, offer: PhaseOf<'offer'>, held: Tile[]): Foul | undefined {
  const { hand, riichi } = table.seats[seat]!
  const meld = meldOf([offer.tile, ...held], false)
  if (!meld) return 'no-set'
  if (offer.quad || offer.north) return 'out-of-turn'
  if (meld.shape === 'sequence' && !table.variant.callsSequences) return 'no-sequences'
  if (meld.shape === 'sequence' && seat !== seatAfter(offer.seat, 1, table.variant.seats))
    return 'sequence-not-from-left'
  if (riichi) return 'call-in-riichi'
  if (tilesLeft(table) === 0) return 'last-discard'
  const foul = meld.shape === 'quad' ? foulInAnyQuad(table) : undefined
  if (foul) return foul
  if (firstLacked(hand, held) !== undefined) return 'not-held'
  if (table.game.abortiveDraws && abortiveDraw(table)) return 'call-before-abort'
  const swaps = swapsOf(meld, offer.tile)
  const rest = withoutTiles(hand, held)
  const hasADiscard = rest.jokers.length > 0 || rest.tiles.some((tile) => !swaps.includes(kindOf(tile)))
  return hasADiscard ? undefined : 'swap-call'
}

/** The tile on which the seat could win now, if there is one. */
export function tileToWinOn({ phase }: Table, seat: Seat): Tile | null {
  if (phase.name === 'turn') return phase.seat === seat ? phase.drawn : null
  return phase.name === 'offer' && phase.seat !== seat ? phase.tile : null
}

/** The seat's claim to win on that tile, without honba or sticks. */
export function winAt(table: Table, seat: Seat): Win {
  const { phase, rules, wall } = table
  const { riichi, ippatsu } = table.seats[seat]!
  const piece = { tile: tileToWinOn(table, seat)! }
  const tsumo = phase.name === 'turn'
  const replacement = tsumo && phase.replacement
  const holds: Record<WinFlag, boolean> = {
    riichi: riichi === 'riichi',
    'double-riichi': riichi === 'double-riichi',
    ippatsu,
    'last-tile': tilesLeft(table) === 0 && !replacement,
    'after-kan': replacement,
    'robbing-kan': phase.name === 'offer' && phase.quad !== null,
    'first-turn': isFirstTurn(table, seat) && (tsumo || rules.renhou),
  }
  const position = positionAt(table, seat)
  const flags = WIN_FLAGS.filter((flag) => holds[flag])
  const ura = riichi && rules.uraDora !== false ? wall.ura.slice(0, position.indicators.length) : []
  if (tsumo) return winOf({ position: without(position, piece), ura, flags }, piece, true)
  const seen = position.seen.toSpliced(position.seen.indexOf(piece.tile), 1)
  return winOf({ position: { ...position, seen }, ura, flags }, piece, false)
}

/** One of its waits lies among its own discards. */
export const isFuriten = ({ pond, waits }: SeatState): boolean =>
  pond.some(({ tile }) => waits.includes(kindOf(tile)))

function foulInWin(table: Table, seat: Seat): Foul | undefined {
  const { phase, game } = table
  const state = table.seats[seat]!
  const tile = tileToWinOn(table, seat)
  if (tile === null) return 'out-of-turn'
  // A game that is not scored is played here only as far as a ready hand.
  const score = table.variant.isScored && state.waits.includes(kindOf(tile)) && scoreWin(winAt(table, seat))
  if (!score || !score.ok) return 'no-win'
  if (phase.name !== 'offer') return undefined
  if (isFuriten(state)) return 'furiten'
  if (state.passedWin) return 'passed-win'
  const mayRob = game.orphansRobConcealedQuad && score.value.arrangement.form === 'thirteenOrphans'
  return phase.quad === 'concealed' && !mayRob ? 'robs-concealed-quad' : undefined
}

function foulInAbort(table: Table, seat: Seat): Foul | undefined {
  const isEarly = table.game.abortiveDraws && isFirstTurn(table, seat)
  return isEarly && new Set(table.seats[seat]!.hand.tiles.filter(isOrphan)).size >= ORPHANS_TO_ABORT
    ? undefined
    : 'no-abort'
}

/** The rule that the action would break, if any. */
export function foulIn(table: Table, seat: Seat, action: Action): Foul | undefined {
  const { phase } = table
  if (action.type === 'win') return foulInWin(table, seat)
  if (phase.name === 'turn' && phase.seat === seat) {
    if (action.type === 'discard') return foulInDiscard(table, phase, action)
    if (action.type === 'quad') return foulInQuad(table, phase, action.kind)
    if (action.type === 'north') return foulInNorth(table, phase)
    if (action.type === 'abort') return foulInAbort(table, seat)
  } else if (phase.name === 'offer' && phase.seat !== seat) {
    if (action.type === 'call') return foulInCall(table, seat, phase, action.held)
    if (action.type === 'pass') return undefined
  }
  return 'out-of-turn'
}

/** A red five and a plain one are different discards. The hand's tiles are in order, so copies lie together. */
function candidatesOnTurn(table: Table, { hand }: SeatState): Action[] {
  const { tiles, jokers, melds } = hand
  const pieces: Piece[] = jokers.length ? [...new Set(jokers)].map((joker) => ({ joker })) : []
  const actions: Action[] = [WIN, ABORT]
  for (let at = 0; at < tiles.length; at++) {
    const tile = tiles[at]!
    if (!at || tile !== tiles[at - 1]) pieces.push({ tile })
    if (at >= 3 && kindOf(tiles[at - 3]!) === tile) actions.push({ type: 'quad', kind: tile })
  }
  for (const meld of melds)
    if (meld.shape === 'triplet') actions.push({ type: 'quad', kind: kindOf(meld.tiles[0]!) })
  if (table.variant.setsNorthsAside) actions.push(SET_NORTH_ASIDE)
  for (const piece of pieces) actions.push({ type: 'discard', piece, riichi: false })
  if (tilesLeft(table) >= table.game.riichiNeedsTiles && mayBeReady(table, hand))
    for (const piece of pieces) actions.push({ type: 'discard', piece, riichi: true })
  return actions
}

/** A call with a red five and one without are different calls. Only the next seat can call a sequence. */
function candidatesOnOffer({ hand: { tiles } }: SeatState, offered: Tile, isNext: boolean): Action[] {
  const kind = kindOf(offered)
  const span = isNext && !isHonour(kind) ? 2 : 0
  const near: Tile[] = []
  for (const tile of tiles) if (Math.abs(kindOf(tile) - kind) <= span) near.push(tile)
  const actions: Action[] = [PASS, WIN]
  if (near.length < 2) return actions
  for (let first = 0; first < near.length; first++)
    for (let second = first + 1; second < near.length; second++) {
      const [low, high] = [near[first]!, near[second]!]
      const isRepeat =
        (first > 0 && low === near[first - 1]) || (second > first + 1 && high === near[second - 1])
      if (!isRepeat && areOneSet(kind, kindOf(low), kindOf(high)))
        actions.push({ type: 'call', held: [low, high] })
    }
  const alike = near.filter((tile) => kindOf(tile) === kind)
  if (alike.length === 3) actions.push({ type: 'call', held: alike })
  return actions
}

/** Three kinds that are alike or in a row, suits aside. `low` is at most `high`. */
function areOneSet(kind: Kind, low: Kind, high: Kind): boolean {
  if (low === high || kind === low || kind === high) return kind === low && low === high
  return Math.max(kind, high) - Math.min(kind, low) === 2
}

/** Empty where the seat has nothing to decide. A seat that is offered a tile can always pass. */
export function legalActions(table: Table, seat: Seat): Action[] {
  const { phase, seats } = table
  let candidates: Action[] = []
  if (phase.name === 'turn' && phase.seat === seat) candidates = candidatesOnTurn(table, seats[seat]!)
  if (phase.name === 'offer')
    candidates = candidatesOnOffer(seats[seat]!, phase.tile, seat === seatAfter(phase.seat, 1, seats.length))
  return candidates.filter((action) => !foulIn(table, seat, action))
}
