/** The decisions that a player had in a logged round, each with only what they could see. */
import { legalActions, PASS, type Action } from '@main/engine/game/actions'
import type { Table } from '@main/engine/game/table'
import { viewOf } from '@main/engine/game/view'
import { isSameMove, nameOf } from '@main/players/coach'
import type { Decision } from '@main/players/player'
import { isCoached } from '@shared/app/games'
import type { Seat } from '@shared/mahjong/game'
import { kindOf } from '@shared/mahjong/tiles'
import type { Game, Move, Round } from './game'
import { actionOf, replayRound } from './replay'

export interface MadeDecision extends Decision {
  /** One of `actions`. */
  played: Action
}

export interface LoggedDecision extends MadeDecision {
  /** The index of the player's own move or, for a tile on offer, of the move that offered it. */
  move: number
}

const isSequenceCall = (action: Action): boolean =>
  action.type === 'call' && kindOf(action.held[0]!) !== kindOf(action.held[1]!)

/** Moments with a chance to win are left out, as is a game that the coach does not cover. `visit` also gets the table, whose hidden tiles are for measuring alone. */
export function visitDecisions(
  game: Game,
  round: Round,
  seat: Seat,
  visit: (decision: LoggedDecision, table: Table) => void,
): void {
  function before(table: Table, move: Move | undefined, index: number): void {
    const legal = legalActions(table, seat)
    if (legal.length < 2 || legal.some(({ type }) => type === 'win')) return
    const view = viewOf(table, seat)
    const moment = { view, move: view.offer ? index - 1 : index }
    if (move && move.seat === seat && move.type !== 'draw') {
      const made = actionOf(move)
      const played = legal.find((action) => isSameMove(nameOf(action), nameOf(made)))
      // A room may allow what the preset forbids, such as swap calling.
      return visit({ ...moment, actions: played ? legal : [...legal, made], played: played ?? made }, table)
    }
    if (table.phase.name === 'turn') {
      const abort = legal.find(({ type }) => type === 'abort')
      return abort && visit({ ...moment, actions: legal, played: abort }, table)
    }
    // A log does not show a call that another's win or triplet overrode, so there the pass is taken as forced.
    const isOverridden = !move || (move.type === 'call' && !isSequenceCall(move))
    visit({ ...moment, actions: isOverridden ? [PASS] : legal, played: PASS }, table)
  }
  if (isCoached(game))
    replayRound(game, round, before, (table) => before(table, undefined, round.moves.length))
}
