/** A round as a series of views of the table, so that the screen needs no rules. */
import { movesIn } from '@main/drills/move'
import { tilesLeft, windOf, type Table } from '@main/engine/game/table'
import type { Step, StepAction } from '@shared/app/games'
import type { Seat } from '@shared/mahjong/game'
import { sortTiles } from '@shared/mahjong/tiles'
import { visitDecisions } from './decisions'
import type { Game, Move, Round } from './game'
import { replayRound } from './replay'

function shownAction(move: Exclude<Move, { type: 'draw' }>): StepAction {
  const { seat } = move
  if (move.type === 'call') return { type: 'call', seat, tiles: sortTiles([move.tile, ...move.held]) }
  if (move.type === 'quad') return { type: 'quad', seat, tiles: [move.kind] }
  if (move.type === 'north') return { type: 'north', seat }
  return { type: 'discard', seat, tile: move.tile, riichi: move.riichi }
}

export function stepsOf(game: Game, round: Round, me: Seat): Step[] {
  const choices = new Map<number, string[]>()
  visitDecisions(game, round, me, (decision) => {
    if (decision.actions.length > 1) choices.set(decision.move, movesIn(decision))
  })

  const steps: Step[] = []
  function show(table: Table, move: number, action: StepAction, isOwnTurn = false): void {
    const { phase } = table
    steps.push({
      move,
      action,
      ownTurn: isOwnTurn && phase.name === 'turn' ? { drew: phase.drawn } : null,
      choices: choices.get(move) ?? [],
      seats: table.seats.map(({ hand, pond, score, riichi }, seat) => ({
        wind: windOf(table, seat),
        score,
        riichi: riichi !== null,
        hand,
        pond: pond.map(({ order, ...tile }) => tile),
      })),
      indicators: table.wall.indicators.slice(0, table.turned),
      wall: tilesLeft(table),
      sticks: table.sticks,
    })
  }

  let untold: [move: number, action: StepAction] | undefined
  function tellAt(table: Table): void {
    if (untold) show(table, ...untold)
    untold = undefined
  }
  function before(table: Table, move: Move, index: number): void {
    tellAt(table)
    if (move.type === 'draw') return
    if (move.seat === me && move.type !== 'call') show(table, index, shownAction(move), true)
    else untold = [index, shownAction(move)]
  }
  const last = round.moves.length
  const table = replayRound(game, round, before, (table) => {
    tellAt(table)
    if (choices.has(last)) show(table, last, { type: 'abort', seat: me }, true)
  })
  show(table, last + 1, { type: 'end' })
  return steps
}
