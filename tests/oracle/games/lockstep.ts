/** Plays one game on Machi's table and on @kobalab/majiang-core's at once, and holds each step to the other's. */
import Majiang from '@kobalab/majiang-core'
import { expect } from 'vitest'
import { legalActions } from '@main/engine/game/actions'
import { drawCause } from '@main/engine/game/play'
import { nextRound, settle } from '@main/engine/game/settle'
import { firstRound } from '@main/engine/game/table'
import { viewOf } from '@main/engine/game/view'
import { SEATS } from '@shared/mahjong/game'
import { MirroredGame, nameOf } from './mirror'

/** Gives Machi's table of each round, and the peer's record of the game. */
export function playInLockstep(ruleset, peerRules, player, random) {
  const tables = []
  let paid

  class Peer extends MirroredGame {
    notify_players() {}

    choose(seat, replies) {
      const actions = legalActions(this.table, seat)
      expect(actions.map(nameOf).sort(), `round ${tables.length}, seat ${seat}`).toEqual(
        [...replies.keys()].sort(),
      )
      const action = actions.length > 1 ? player.choose(viewOf(this.table, seat), actions) : actions[0]
      this._reply[seat] = replies.get(nameOf(action))
      return action
    }

    deal() {
      const start = this.table ? nextRound(this.table) : firstRound(ruleset)
      super.deal()
      expect(start).toEqual(this.table.start)
      tables.push(this.table)
      paid = [0, 0, 0, 0]
    }

    call_players(type) {
      this._status = type
      this._reply = SEATS.map(() => ({}))
      const { table } = this
      if (table && (type === 'qipai' || type === 'jieju')) expect(settle(table).changes).toEqual(paid)
      if (type.endsWith('zimo')) expect(drawCause(table)).toBeUndefined()
      this.mirror(type)
      if (type === 'pingju' || type === 'hule')
        for (const [l, change] of this._fenpei.entries()) paid[this.model.player_id[l]] += change
    }
  }

  const record = new Peer([], Majiang.rule(peerRules), ruleset, random).do_sync()._paipu
  expect(nextRound(tables.at(-1))).toBeNull()
  return { tables, record }
}
