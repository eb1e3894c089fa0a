/** Single rounds of the coach against three players of @kobalab/majiang-ai, on the peer's own table. */
import PeerPlayer from '@kobalab/majiang-ai'
import Majiang from '@kobalab/majiang-core'
import { legalActions, PASS } from '@main/engine/game/actions'
import { rulesetOf, type Table } from '@main/engine/game/table'
import { viewOf } from '@main/engine/game/view'
import { seededRandom } from '@main/engine/random'
import { coachPlayer } from '@main/players/coach'
import { SEATS, type Seat } from '@shared/mahjong/game'
import { MirroredGame, nameOf, nameOfReply } from '../../oracle/games/mirror'
import { timeOf } from '../measure'

/** Milliseconds for each decision, which is a moment with more than one legal action. */
export interface Times {
  ours: number[]
  peer: number[]
}

const coach = coachPlayer('full')

/** Odd walls are played in South 1, and even ones in East 1. Gives the table once the round is over. */
export function playDuel(wall: number, coachSeat: Seat, times?: Times): Table {
  const spent = SEATS.map(() => 0)
  const players = SEATS.map((seat) => {
    const peer = new PeerPlayer()
    return {
      action(message, reply) {
        if (seat === coachSeat) reply?.()
        else spent[seat] = timeOf(() => peer.action(message, reply))
      },
    }
  })

  class Duel extends MirroredGame {
    choose(seat, replies) {
      const actions = legalActions(this.table, seat)
      let action = actions[0]
      if (seat === coachSeat) {
        if (actions.length > 1) {
          const time = timeOf(() => (action = coach.choose(viewOf(this.table, seat), actions)))
          times?.ours.push(time)
        }
        this._reply[seat] = replies.get(nameOf(action))
        return action
      }
      if (actions.length > 1) times?.peer.push(spent[seat])
      const reply = this._reply[seat]
      action = actions.find((each) => nameOf(each) === nameOfReply(reply))
      // On the last discard, the peer also says that it will show its hand.
      if (!action && reply.daopai) return PASS
      return reply.dapai ? { ...action, fromHand: !reply.dapai.includes('_') } : action
    }

    call_players(type, messages) {
      super.call_players(type, messages)
      this.mirror(type)
      if (this.table?.phase.name === 'over') this._status = 'over'
    }
  }

  const duel = new Duel(players, Majiang.rule(), rulesetOf(), seededRandom(`duel ${wall}`))
  duel._callback = () => {}
  duel.model.zhuangfeng = wall % 2
  return duel.do_sync().table
}

const WARM_UP_ROUNDS = 8
const TIMED_ROUNDS = 32

function timesOf(firstWall: number, rounds: number): Times {
  const times = { ours: [], peer: [] }
  for (let round = 0; round < rounds; round++) playDuel(firstWall + round, round % 4, times)
  return times
}

export function decisionTimes(): Times {
  timesOf(TIMED_ROUNDS, WARM_UP_ROUNDS)
  return timesOf(0, TIMED_ROUNDS)
}
