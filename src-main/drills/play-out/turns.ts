/** From one turn of a hand to the next. */
import { discardTable } from '@main/engine/analyse'
import { soloTable } from '@main/engine/game/table'
import { heldPiece, playingHand, playingPiece, type Position } from '@main/engine/position'
import { inField } from '@main/engine/read-position'
import { playRound, type Player } from '@main/players/player'
import { TURNS, type PlayOutEnd, type PlayOutQuestion } from '@shared/drills/discards'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { holdsPiece, withoutPiece, type JokerId, type Piece } from '@shared/mahjong/hand'
import { checkJokerLimits, jokerById } from '@shared/mahjong/jokers'
import { formatPiecesInOrder, formatTilesInOrder, parsePieces } from '@shared/notation'
import { fail, ok, type Result } from '@shared/result'
import { questionWith } from '../jokers/table'
import type { Problem } from '../kit/drill'
import { readHand } from '../kit/hand-problem'
import { plainDiscard } from './plain-turns'

export interface PlayOutTurn {
  /** Its seen tiles are the player's own pond. */
  position: Position
  turn: number
  drawn: Piece
  /** How many plain turns came just before it. */
  unasked?: number
  /** The draws to come. Without them, the turn stands alone. */
  wall?: readonly Piece[]
}

export type PlayOutProblem = PlayOutTurn & Problem<PlayOutQuestion>

const jokersAmong = (pieces: readonly Piece[]): JokerId[] =>
  pieces.flatMap((piece) => ('joker' in piece ? piece.joker : []))

export function writeTurn({ position, turn, drawn, unasked, wall }: PlayOutTurn): PlayOutQuestion {
  const jokers = [...position.hand.jokers, ...jokersAmong(wall ?? [])].map(jokerById)
  const { hand, seen, ...table } = questionWith(position, jokers)
  return {
    hand,
    ...(seen && { seen: formatTilesInOrder(position.seen) }),
    ...table,
    turn,
    drawn: formatPiecesInOrder([drawn]),
    ...(!!unasked && { unasked }),
    ...(wall && { secret: { wall: formatPiecesInOrder(wall) } }),
  }
}

export function readTurn(body: PlayOutQuestion): Result<PlayOutProblem> {
  const { turn, secret } = body
  const wall = parsePieces(secret?.wall ?? '')
  if (!wall.ok) return inField('wall', wall)
  const drawn = parsePieces(body.drawn)
  if (!drawn.ok) return inField('drawn', drawn)
  const tiles = wall.value.flatMap((piece) => ('tile' in piece ? piece.tile : []))
  const read = readHand(body, { turn: 'discard', elsewhere: { wall: tiles } })
  if (!read.ok) return read
  const { position } = read.value
  const [count, most] = [wall.value.length, TURNS - turn]
  if (count > most) return fail('impossible-situation', 'questionFaults.tooManyDraws', { turn, most, count })
  const [piece, another] = drawn.value
  if (!piece || another || !holdsPiece(position.hand, piece))
    return fail('bad-request', 'questionFaults.drawnTile')
  const toCome = jokersAmong(wall.value.map((each) => playingPiece(position, each)))
  return (
    checkJokerLimits([...playingHand(position).jokers, ...toCome]) ??
    ok({ body, position, turn, drawn: piece, wall: secret && wall.value })
  )
}

interface Sequel {
  next?: PlayOutTurn
  ending?: PlayOutEnd
  /** The discards of `next`. */
  table?: DiscardRow[]
}

/** Plays the plain turns, up to one that is a decision. Without `discard`, that may be the turn `from` itself. */
export function playOn(from: PlayOutTurn, discard?: DiscardRow): Sequel {
  const { position, drawn, wall } = from
  if (discard?.shanten === 0) return { ending: { turn: from.turn, shanten: 0 } }
  if (!wall) return {}
  const draws = [drawn, ...wall]
  const table = soloTable(
    position.rules,
    withoutPiece(position.hand, drawn),
    draws.map((piece) => ('tile' in piece ? piece.tile : piece.joker)),
  )
  let turn = from.turn - 1
  let unasked = 0
  let row = discard
  const player: Player = {
    choose: (view) => ({
      type: 'discard',
      piece: heldPiece({ ...view.position, wild: position.wild }, row!.piece),
      riichi: false,
    }),
  }
  for (const { view } of playRound(table, [player])) {
    if (++turn === from.turn && discard) continue
    const now = {
      ...position,
      hand: view.position.hand,
      seen: [...position.seen, ...view.position.ownDiscards],
    }
    const last = draws[turn - from.turn]!
    const rows = discardTable(now)
    row = plainDiscard(now, rows, last)
    if (!row)
      return {
        next: { position: now, turn, drawn: last, unasked, wall: wall.slice(turn - from.turn) },
        table: rows,
      }
    unasked++
    if (row.shanten === 0) break
  }
  return { ending: { turn, shanten: row!.shanten } }
}
