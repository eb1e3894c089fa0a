/**
 * Games of three players for the writers, with an empty fourth seat as Tenhou has it. Machi's own table referees them,
 * so they test the readers. The recorded games in the conformance cases test the rules.
 */
import { legalActions } from '@main/engine/game/actions'
import { answerOffer, drawCause, drawTile, endInDraw, takeTurn } from '@main/engine/game/play'
import { endOf, nextRound, settle } from '@main/engine/game/settle'
import { firstRound, newTable, othersAfter, rulesetOf } from '@main/engine/game/table'
import { viewOf } from '@main/engine/game/view'
import { shuffledWall } from '@main/engine/game/wall'
import { seededRandom } from '@main/engine/random'
import { speedPlayer } from '@main/players/speed'
import { formatTile } from '@shared/mahjong/tiles'
import { NAMES } from './play'

/** Nobody makes a quad, and only one player wins on a tile. */
function playOut(table, random) {
  const events = []
  const choose = (seat) => speedPlayer(random).choose(viewOf(table, seat), legalActions(table, seat))
  for (let { phase } = table; phase.name !== 'over'; { phase } = table) {
    const { seat } = phase
    if (phase.name === 'draw') {
      const cause = drawCause(table)
      if (cause) endInDraw(table, cause)
      else {
        drawTile(table)
        events.push({ type: 'draw', seat, tile: formatTile(table.phase.drawn) })
      }
    } else if (phase.name === 'turn') {
      const action = choose(seat)
      const { type, piece, riichi } = action
      if (type === 'north') events.push({ type, seat })
      if (type === 'discard')
        events.push({ type, seat, tile: formatTile(piece.tile), drawn: piece.tile === phase.drawn, riichi })
      takeTurn(table, action)
    } else {
      const offers = othersAfter(table, seat).flatMap((other) =>
        legalActions(table, other).map((action) => ({ seat: other, action })),
      )
      const call = offers.find(({ action }) => action.held?.length === 2 && random.chance(0.3))
      const reply = offers.find(({ action }) => action.type === 'win') ?? call
      if (reply && reply === call)
        events.push({
          type: 'call',
          seat: call.seat,
          from: seat,
          tile: formatTile(phase.tile),
          held: call.action.held.map(formatTile),
        })
      answerOffer(table, reply ? [reply] : [])
    }
  }
  return events
}

export function playThree(seed, choice = {}) {
  const random = seededRandom(`three ${seed}`)
  const ruleset = rulesetOf({ preset: 'tenhou-three', ...choice })
  const rounds = []
  let table
  for (let start = firstRound(ruleset); start; start = nextRound(table)) {
    const wall = shuffledWall(ruleset.variant, ruleset.rules, random)
    table = newTable(ruleset, start, wall)
    const events = playOut(table, random)
    const changes = [...settle(table).changes, 0]
    const { winners } = endOf(table)
    const ura = (winners[0]?.win.ura ?? []).map(formatTile)
    rounds.push({
      ...start,
      scores: [...start.scores, 0],
      hands: [...wall.hands.map(({ tiles }) => tiles.map(formatTile)), []],
      dora: [formatTile(wall.indicators[0])],
      ura,
      events,
      wins: winners.map(({ seat, from }) => ({ seat, from, ura, changes })),
      draw: winners.length ? undefined : { name: '流局', changes },
    })
  }
  return { names: [...NAMES.slice(0, 3), ''], redFives: true, rounds }
}
