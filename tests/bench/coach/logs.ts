/** The coach beside the players of real games. The logs only measure it, and none is part of the project. */
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readLogFile } from '@main/files/log-file'
import { isFuriten } from '@main/engine/game/actions'
import { safeAgainst } from '@main/engine/game/view'
import { visitDecisions } from '@main/logs/decisions'
import { readLog } from '@main/logs/read'
import { advise, dangersOf, nameOf } from '@main/players/coach'
import { SEATS } from '@shared/mahjong/game'
import { kindOf } from '@shared/mahjong/tiles'
import { unwrap } from '@shared/result'

/** The games in the mjlog files of the folder that `MACHI_LOGS` names. */
export function loggedGames() {
  const folder = process.env.MACHI_LOGS
  if (!folder) throw new Error('This row needs MACHI_LOGS, a folder of mjlog files from strong play.')
  return readdirSync(folder)
    .filter((name) => name.endsWith('.mjlog'))
    .flatMap((name) => unwrap(readLog(unwrap(readLogFile(join(folder, name))))).games)
}

/** Every decision of those games at which the player discarded. */
function visitDiscards(visit): void {
  for (const { game } of loggedGames())
    for (const round of game.rounds)
      for (const seat of SEATS)
        visitDecisions(game, round, seat, (decision, table) => {
          if (decision.played.type === 'discard') visit(decision, table)
        })
}

/** For each discard: whether the coach would throw the same kind. */
export function agreements(): number[] {
  const same: number[] = []
  visitDiscards((decision) => {
    const { type, discard } = advise(decision).options[0]
    same.push(
      Number(
        type !== 'kan' && discard !== null && kindOf(discard) === kindOf(nameOf(decision.played).tiles[0]),
      ),
    )
  })
  return same
}

export interface HeldTile {
  risk: number
  hits: boolean
}

/** Each kind held that is not known to be safe, against a lone riichi, and against each hand without riichi. */
export function heldTiles(): Record<'riichi' | 'open' | 'closed', HeldTile[]> {
  const held = { riichi: [], open: [], closed: [] }
  visitDiscards(({ view }, table) => {
    const declared = view.seats.filter(({ riichi }) => riichi).length
    for (const { seat, risks } of dangersOf(view)) {
      const opponent = table.seats[seat]
      if (opponent.riichi && declared > 1) continue
      const sort = opponent.riichi ? 'riichi' : opponent.hand.melds.length ? 'open' : 'closed'
      const isSafe = safeAgainst(view, seat)
      for (const kind of new Set(view.position.hand.tiles.map(kindOf)))
        if (!isSafe(kind))
          held[sort].push({ risk: risks[kind], hits: opponent.waits.includes(kind) && !isFuriten(opponent) })
    }
  })
  return held
}

/** The chance that a tile which hits has a higher risk than one which does not. */
export function areaUnderCurve(tiles: HeldTile[]): number {
  const misses = tiles.filter(({ hits }) => !hits).map(({ risk }) => risk)
  const hits = tiles.filter((tile) => tile.hits)
  let wins = 0
  for (const { risk } of hits) for (const other of misses) wins += risk > other ? 1 : risk === other ? 0.5 : 0
  return wins / (hits.length * misses.length)
}
