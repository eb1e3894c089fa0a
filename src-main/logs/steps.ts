/** A round as a series of views of the table, so that the screen needs no rules. */
import { writeDecision } from '@main/drills/tables/write'
import { safetyOf } from '@main/engine/defence'
import { tilesLeft, windOf, type Table } from '@main/engine/game/table'
import { writeHand } from '@main/engine/write-position'
import type { Step, StepAction } from '@shared/app/games'
import type { Seat } from '@shared/mahjong/game'
import { sortTiles } from '@shared/mahjong/tiles'
import type { Game, Move, Round } from './game'
import { momentOf, studyOf } from './judge/moment'
import { replayRound } from './replay'

const stepOf = (table: Table, move: number, action: StepAction): Step => ({
  move,
  action,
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

function shownAction({ phase }: Table, move: Exclude<Move, { type: 'draw' }>): StepAction {
  const { seat } = move
  if (move.type === 'call') return { type: 'call', seat, tiles: sortTiles([move.tile, ...move.held]) }
  if (move.type === 'quad') return { type: 'quad', seat, tiles: [move.kind] }
  return {
    type: 'discard',
    seat,
    tile: move.tile,
    riichi: move.riichi,
    drew: phase.name === 'turn' ? phase.drawn : null,
  }
}

function decisionOf(table: Table, seat: Seat): Step['decision'] {
  const moment = momentOf(table, seat)
  const { position, choices, opponents } = moment
  return {
    position: writeHand(position),
    study: studyOf(moment),
    table: writeDecision(table, seat),
    forced: choices.length < 2,
    threats: opponents
      .filter(({ threatens }) => threatens)
      .map((opponent) => ({ seat: opponent.seat, safety: safetyOf(opponent, position.hand.tiles) })),
  }
}

export function stepsOf(game: Game, round: Round, me: Seat): Step[] {
  const steps: Step[] = []
  let untold: [move: number, action: StepAction] | undefined
  const tellAt = (table: Table): void => {
    if (untold) steps.push(stepOf(table, ...untold))
    untold = undefined
  }
  const table = replayRound(game, round, (table, move, index) => {
    tellAt(table)
    if (move.type === 'draw') return
    const action = shownAction(table, move)
    if (move.type === 'discard' && move.seat === me)
      steps.push({ ...stepOf(table, index, action), decision: decisionOf(table, me) })
    else untold = [index, action]
  })
  tellAt(table)
  return [...steps, stepOf(table, round.moves.length, { type: 'end' })]
}
