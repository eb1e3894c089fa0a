/** From one turn of a hand to the next. */
import { discardTable } from '@main/engine/analyse'
import { soloTable } from '@main/engine/game/table'
import { heldPiece, type Position } from '@main/engine/position'
import { readTiles } from '@main/engine/read-position'
import { playRound, type Player } from '@main/players/player'
import { TURNS, type PlayOutEnd, type PlayOutQuestion } from '@shared/drills/discards'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { withoutPiece } from '@shared/mahjong/hand'
import { formatTile, type Tile } from '@shared/mahjong/tiles'
import { formatHand, formatTilesInOrder } from '@shared/notation'
import { fail, ok, type Result } from '@shared/result'
import type { Problem } from '../kit/drill'
import { readHand } from '../kit/hand-problem'
import { plainDiscard } from './plain-turns'

export interface PlayOutTurn {
  /** Its seen tiles are the player's own pond. */
  position: Position
  turn: number
  drawn: Tile
  /** How many plain turns came just before it. */
  unasked?: number
  /** The draws to come. Without them, the turn stands alone. */
  wall?: readonly Tile[]
}

export type PlayOutProblem = PlayOutTurn & Problem<PlayOutQuestion>

export function writeTurn({ position, turn, drawn, unasked, wall }: PlayOutTurn): PlayOutQuestion {
  const { hand, seen, rules } = position
  return {
    hand: formatHand(hand),
    ...(seen.length > 0 && { seen: formatTilesInOrder(seen) }),
    rules,
    turn,
    drawn: formatTile(drawn),
    ...(!!unasked && { unasked }),
    ...(wall && { secret: { wall: formatTilesInOrder(wall) } }),
  }
}

export function readTurn(body: PlayOutQuestion): Result<PlayOutProblem> {
  const { turn, secret } = body
  const wall = readTiles('wall', secret?.wall)
  if (!wall.ok) return wall
  const drawn = readTiles('drawn', body.drawn)
  if (!drawn.ok) return drawn
  const read = readHand(body, { turn: 'discard', elsewhere: { wall: wall.value } })
  if (!read.ok) return read
  const { position } = read.value
  const [count, most] = [wall.value.length, TURNS - turn]
  if (count > most) return fail('impossible-situation', 'questionFaults.tooManyDraws', { turn, most, count })
  if (position.wild !== null) return fail('bad-request', 'questionFaults.hasWild')
  const [tile, another] = drawn.value
  if (tile === undefined || another !== undefined || !position.hand.tiles.includes(tile))
    return fail('bad-request', 'questionFaults.drawnTile')
  return ok({ body, position, turn, drawn: tile, wall: secret && wall.value })
}

interface Sequel {
  next?: PlayOutTurn
  ending?: PlayOutEnd
}

/** Plays the plain turns, up to one that is a decision. Without `discard`, that may be the turn `from` itself. */
export function playOn(from: PlayOutTurn, discard?: DiscardRow): Sequel {
  const { position, drawn, wall } = from
  if (discard?.shanten === 0) return { ending: { turn: from.turn, shanten: 0 } }
  if (!wall) return {}
  const table = soloTable(position.rules, withoutPiece(position.hand, { tile: drawn }), [drawn, ...wall])
  let turn = from.turn - 1
  let unasked = 0
  let row = discard
  const player: Player = {
    choose: (view) => ({ type: 'discard', piece: heldPiece(view.position, row!.piece), riichi: false }),
  }
  for (const { view } of playRound(table, [player])) {
    if (++turn === from.turn && discard) continue
    const now = {
      ...position,
      hand: view.position.hand,
      seen: [...position.seen, ...view.position.ownDiscards],
    }
    row = plainDiscard(now, discardTable(now), view.drawn!)
    if (!row)
      return {
        next: { position: now, turn, drawn: view.drawn!, unasked, wall: wall.slice(turn - from.turn) },
      }
    unasked++
    if (row.shanten === 0) break
  }
  return { ending: { turn, shanten: row!.shanten } }
}
