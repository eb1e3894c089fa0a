/** How a table moves on. Each function changes it in place, and takes an action that has been checked. */
import { seatAfter, type DrawCause, type LiableYaku, type Seat } from '@shared/mahjong/game'
import {
  meldOf,
  SIDES,
  withoutPiece,
  withoutTiles,
  withPiece,
  type Hand,
  type Meld,
} from '@shared/mahjong/hand'
import { isDragon, isOrphan, isWind, kindOf, NORTH, type Kind, type Tile } from '@shared/mahjong/tiles'
import { unwrap } from '@shared/result'
import { STICK_POINTS } from '../riichi/payout'
import { scoreWin } from '../riichi/score'
import { quadTiles, winAt, type Action } from './actions'
import { extrasOf } from './ledger'
import {
  abortiveDraw,
  isFirstTurn,
  othersAfter,
  stepsFrom,
  tilesLeft,
  waitsOfHand,
  type SeatState,
  type Table,
} from './table'

/** One seat's action on a tile that is offered. */
export interface Reply {
  seat: Seat
  action: Action
}

export function endInDraw(table: Table, draw: DrawCause): void {
  table.phase = { name: 'over', winners: [], draw }
}

/** Those whose every discard was a terminal or an honour, and was not called. */
export const nagashiSeats = ({ seats, game }: Table): Seat[] =>
  seats.flatMap(({ pond }, seat) =>
    game.nagashiMangan && pond.every(({ tile, called }) => isOrphan(tile) && !called) ? seat : [],
  )

/** Why the round ends here, where it would otherwise go on to a draw from the wall. */
export function drawCause(table: Table): DrawCause | undefined {
  const { phase, game } = table
  if (phase.name !== 'draw' || phase.replacement) return undefined
  const abortive = game.abortiveDraws ? abortiveDraw(table) : undefined
  if (abortive || tilesLeft(table) > 0) return abortive
  return nagashiSeats(table).length ? 'nagashi-mangan' : 'exhausted'
}

function disturb(table: Table): void {
  table.undisturbed = false
  for (const seat of table.seats) seat.ippatsu = false
}

/** Turns the indicator of every quad that has had its replacement tile. */
export function turnIndicators(table: Table): void {
  if (table.rules.quadDora !== false) table.turned = table.quads + 1
}

/** The seat that is due takes the next tile of the wall. */
export function drawTile(table: Table): void {
  const { phase, wall } = table
  if (phase.name !== 'draw') throw new Error('No seat is due to draw.')
  const state = table.seats[phase.seat]!
  const next = wall.draws[table.drawn++]!
  const drawn = typeof next === 'string' ? null : next
  state.hand = withPiece(state.hand, typeof next === 'string' ? { joker: next } : { tile: next })
  table.phase = { name: 'turn', seat: phase.seat, drawn, replacement: phase.replacement }
}

/** A quad stands once nobody has robbed it. */
function completeQuad(table: Table, seat: Seat, concealed: boolean): void {
  disturb(table)
  turnIndicators(table)
  table.quads++
  if (concealed || table.game.openQuadIndicator === 'at-once') turnIndicators(table)
  table.phase = { name: 'draw', seat, replacement: true }
}

function setHand(table: Table, state: SeatState, hand: Hand): void {
  state.hand = hand
  state.waits = waitsOfHand(table, hand)
}

function discard(
  table: Table,
  seat: Seat,
  drawn: Tile | null,
  action: Extract<Action, { type: 'discard' }>,
): void {
  const { piece, riichi, fromHand } = action
  const state = table.seats[seat]!
  const hand = withoutPiece(state.hand, piece)
  // Throwing the tile just drawn leaves the waits as they were.
  if ('tile' in piece && piece.tile === drawn) state.hand = hand
  else setHand(table, state, hand)
  if (!state.riichi) state.passedWin = false
  if (riichi) state.riichi = isFirstTurn(table, seat) ? 'double-riichi' : 'riichi'
  state.ippatsu = riichi && table.rules.ippatsu !== false
  turnIndicators(table)
  if ('joker' in piece) {
    // A joker leaves the game, and nobody can claim it.
    if (riichi) payStick(table, state)
    table.phase = { name: 'draw', seat: seatAfter(seat, 1, table.variant.seats), replacement: false }
    return
  }
  const { tile } = piece
  state.pond = [
    ...state.pond,
    { tile, riichi, called: false, fromDraw: tile === drawn && !fromHand, order: table.discarded++ },
  ]
  table.phase = { name: 'offer', seat, tile, quad: null }
}

function declareQuad(table: Table, seat: Seat, kind: Kind): void {
  const state = table.seats[seat]!
  const { hand } = state
  const at = hand.melds.findIndex(({ shape, tiles }) => shape === 'triplet' && kindOf(tiles[0]!) === kind)
  const quad = { ...hand.melds[at], ...meldOf(quadTiles(hand, kind), at < 0)! }
  const melds = at < 0 ? [...hand.melds, quad] : hand.melds.with(at, quad)
  setHand(table, state, { ...hand, tiles: hand.tiles.filter((tile) => kindOf(tile) !== kind), melds })
  const tile = hand.tiles.find((each) => kindOf(each) === kind)!
  table.phase = { name: 'offer', seat, tile, quad: at < 0 ? 'concealed' : 'added' }
}

function setNorthAside(table: Table, seat: Seat): void {
  const state = table.seats[seat]!
  const { hand } = state
  setHand(table, state, { ...withoutPiece(hand, { tile: NORTH }), norths: (hand.norths ?? 0) + 1 })
  table.phase = { name: 'offer', seat, tile: NORTH, quad: null, north: true }
}

/** A North stands once nobody has won on it. It turns no indicator of its own. */
function completeNorth(table: Table, seat: Seat): void {
  disturb(table)
  turnIndicators(table)
  table.phase = { name: 'draw', seat, replacement: true }
}

/** `claimants` are in the order of play after `from`. */
function endInWin(table: Table, claimants: Seat[], from: Seat): void {
  const { game, seats, start } = table
  if (claimants.length > 2 && game.threeWinnersAbort) return endInDraw(table, 'three-wins')
  const extras = extrasOf(
    { game, honba: start.honba, sticks: table.sticks },
    claimants,
    (seat) => !!seats[seat]!.riichi,
  )
  const winners = extras.map(({ seat, honba, sticks }) => {
    const win = Object.assign(winAt(table, seat), { honba, sticks })
    return { seat, from, win, score: unwrap(scoreWin(win)) }
  })
  table.phase = { name: 'over', winners, draw: null }
}

/** Carries out the action of the seat whose turn it is. */
export function takeTurn(table: Table, action: Action): void {
  const { phase } = table
  if (phase.name !== 'turn') throw new Error("It is no seat's turn.")
  if (action.type === 'discard') discard(table, phase.seat, phase.drawn, action)
  else if (action.type === 'quad') declareQuad(table, phase.seat, action.kind)
  else if (action.type === 'north') setNorthAside(table, phase.seat)
  else if (action.type === 'win') endInWin(table, [phase.seat], phase.seat)
  else endInDraw(table, 'nine-terminals')
}

function payStick(table: Table, state: SeatState): void {
  state.score -= STICK_POINTS
  table.sticks++
}

/** The sets of each yakuman for which a player can be liable, and how many of them it takes. */
const LIABLE_SETS: Record<LiableYaku, [isOne: (meld: Meld) => boolean, needed: number]> = {
  daisangen: [({ tiles }) => isDragon(tiles[0]!), 3],
  daisuushii: [({ tiles }) => isWind(tiles[0]!), 4],
  suukantsu: [({ shape }) => shape === 'quad', 4],
}

function call(table: Table, seat: Seat, from: Seat, tile: Tile, held: Tile[]): void {
  const [state, giver] = [table.seats[seat]!, table.seats[from]!]
  const steps = stepsFrom(table.variant, seat, from)
  const side = steps === table.variant.seats - 1 ? 'left' : SIDES[steps - 1]!
  const meld: Meld = { ...meldOf([tile, ...held], false)!, taken: { tile, from: side } }
  const rest = withoutTiles(state.hand, held)
  state.hand = { ...rest, melds: [...rest.melds, meld] }
  giver.pond = giver.pond.with(-1, { ...giver.pond.at(-1)!, called: true })
  for (const id of table.game.liableFor) {
    const [isOne, needed] = LIABLE_SETS[id]
    if (isOne(meld) && state.hand.melds.filter(isOne).length === needed) state.liable[id] = from
  }
  disturb(table)
  if (meld.shape !== 'quad') table.phase = { name: 'turn', seat, drawn: null, replacement: false }
  else {
    setHand(table, state, state.hand)
    completeQuad(table, seat, false)
  }
}

/** Settles who takes the tile on offer. A win beats a triplet or quad, which beats a sequence. A seat with no reply passes. */
export function answerOffer(table: Table, replies: readonly Reply[]): void {
  const { phase, seats, variant } = table
  if (phase.name !== 'offer') throw new Error('No tile is on offer.')
  const { seat: from, tile, quad, north } = phase
  const others = othersAfter(table, from)
  const claimants = others.filter((seat) =>
    replies.some((reply) => reply.seat === seat && reply.action.type === 'win'),
  )
  if (claimants.length) return endInWin(table, claimants, from)

  for (const seat of others)
    if (quad !== 'concealed' && seats[seat]!.waits.includes(kindOf(tile))) seats[seat]!.passedWin = true
  if (quad) return completeQuad(table, from, quad === 'concealed')
  if (north) return completeNorth(table, from)
  if (seats[from]!.pond.at(-1)!.riichi) payStick(table, seats[from]!)
  const calls: { seat: Seat; held: Tile[] }[] = []
  for (const { seat, action } of replies) if (action.type === 'call') calls.push({ seat, held: action.held })
  const first = calls.find(({ held }) => kindOf(held[0]!) === kindOf(tile)) ?? calls[0]
  if (first) call(table, first.seat, from, tile, first.held)
  else table.phase = { name: 'draw', seat: seatAfter(from, 1, variant.seats), replacement: false }
}
