/** tenhou.net/6 lists each player's moves apart, so their order has to be worked out. */
import { seatAfter, type Seat } from '@shared/mahjong/game'
import type { Kind, Tile } from '@shared/mahjong/tiles'
import type { Claim, Move } from '../game'

/** How a turn starts. */
export type TurnStart = Extract<Move, { type: 'draw' | 'call' }>
/** How it ends. A null tile is the one just drawn, and `pass` follows a called quad. */
export type TurnEnd = { tile: Tile | null; riichi: boolean } | { quad: Kind } | 'north' | 'pass'

export interface Turns {
  takes: TurnStart[]
  gives: TurnEnd[]
}

interface Ordering {
  moves: Move[]
  wins: Claim[]
  /** Where no order uses every move: whose turn came after the longest one. */
  stuck?: { seat: Seat; turn: number }
}

/** A real round needs under 200. */
const MAX_STEPS = 5000

/** An older exporter for Mahjong Soul names the last discarder as the payer of a robbed quad or North, even if that is the winner. */
function withPayer(claim: Claim, moves: Move[]): Claim {
  const last = moves.at(-1)
  if ((last?.type !== 'quad' && last?.type !== 'north') || last.seat === claim.seat) return claim
  return claim.from === moves.findLast(({ type }) => type === 'discard')?.seat
    ? { ...claim, from: last.seat }
    : claim
}

/**
 * A call that fits the last discard may be meant for a later copy of that tile, if other calls skip
 * the caller in between. So each fitting call is tried, and then none.
 */
export function orderMoves(players: Turns[], dealer: Seat, claims: Claim[]): Ordering {
  const seats = players.length
  const taken = players.map(() => 0)
  const moves: Move[] = []
  let longest: Ordering = { moves: [], wins: claims, stuck: { seat: dealer, turn: 1 } }
  let steps = 0
  let wins = claims

  const nextTake = (seat: Seat): TurnStart | undefined => players[seat]!.takes[taken[seat]!]

  function finishes(due: Seat): boolean {
    const usesAll = players.every(({ takes }, seat) => taken[seat] === takes.length)
    wins = claims.map((claim) => withPayer(claim, moves))
    if (usesAll && wins.every(({ from }) => from === moves.at(-1)?.seat)) return true
    if (moves.length >= longest.moves.length)
      longest = { moves: [...moves], wins, ...(!usesAll && { stuck: { seat: due, turn: taken[due]! + 1 } }) }
    return false
  }

  function drawFor(seat: Seat): boolean {
    return nextTake(seat)?.type === 'draw' ? play(seat) : finishes(seat)
  }

  function afterDiscard(seat: Seat, tile: Tile): boolean {
    // The next player comes last, because a triplet beats a sequence.
    for (const caller of [3, 2, 1].slice(1 - seats).map((steps) => seatAfter(seat, steps, seats))) {
      const take = nextTake(caller)
      if (take?.type === 'call' && take.from === seat && take.tile === tile && play(caller)) return true
    }
    return drawFor(seatAfter(seat, 1, seats))
  }

  function endTurn(seat: Seat, take: TurnStart, give: TurnEnd | undefined): boolean {
    const isCalledQuad = take.type === 'call' && take.held.length === 3
    if (give === undefined) return finishes(seat)
    if (give === 'pass') return isCalledQuad ? drawFor(seat) : finishes(seat)
    if (give === 'north' || 'quad' in give) {
      moves.push(give === 'north' ? { type: 'north', seat } : { type: 'quad', seat, kind: give.quad })
      return drawFor(seat)
    }
    const tile = give.tile ?? take.tile
    moves.push({ type: 'discard', seat, tile, drawn: give.tile === null, riichi: give.riichi })
    return afterDiscard(seat, tile)
  }

  function play(seat: Seat): boolean {
    if (++steps > MAX_STEPS) return false
    const { takes, gives } = players[seat]!
    const [turn, length] = [taken[seat]!++, moves.length]
    moves.push(takes[turn]!)
    if (endTurn(seat, takes[turn]!, gives[turn])) return true
    taken[seat]!--
    moves.length = length
    return false
  }

  return drawFor(dealer) ? { moves, wins } : longest
}
