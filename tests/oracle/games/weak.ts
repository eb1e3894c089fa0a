/** Players with one planted fault each, who otherwise play as the coach does, and what a review finds in their play. */
import { discardTable } from '@main/engine/analyse'
import { nextRound } from '@main/engine/game/settle'
import { firstRound, newTable, rulesetOf } from '@main/engine/game/table'
import { shuffledWall } from '@main/engine/game/wall'
import { seededRandom } from '@main/engine/random'
import { findingOf } from '@main/logs/review'
import { habitsOf, mistakesAmong } from '@main/logs/story'
import { coachPlayer, dangersOf, MODEL } from '@main/players/coach'
import { isClearLoss } from '@main/players/coach/verdict'
import { playRound } from '@main/players/player'
import { kindOf } from '@shared/mahjong/tiles'

const [coach, opponent] = [coachPlayer('full'), coachPlayer('quick')]

/** It takes the widest discard by a count of its own hand alone, wherever that is not truly the widest. */
function chooseBlindly(view, actions) {
  const choice = coach.choose(view, actions)
  // Under threat it plays as the coach does, or its fault would be one of defence.
  if (choice.type !== 'discard' || choice.riichi || dangersOf(view).some(({ ready }) => ready > 0.2))
    return choice
  const widestIn = (position) => discardTable(position).flatMap(({ best, piece }) => (best ? piece.tile : []))
  const widest = widestIn(view.position)
  if (!widest.includes(kindOf(choice.piece.tile))) return choice
  const misled = widestIn({ ...view.position, seen: [], ownDiscards: [] }).find(
    (tile) => !widest.includes(tile),
  )
  return (
    actions.find(({ piece, riichi }) => misled !== undefined && piece?.tile === misled && !riichi) ?? choice
  )
}

export const WEAK_PLAYERS = {
  'never folds': { habit: 'push', player: coachPlayer('full', { ...MODEL, danger: 1e-6, cost: 1e-6 }) },
  'always calls': {
    habit: 'call',
    player: {
      choose: (view, actions) => actions.find(({ type }) => type === 'call') ?? coach.choose(view, actions),
    },
  },
  'ignores seen tiles': {
    habit: 'seen',
    player: { choose: chooseBlindly },
  },
}

/** Plays the rounds against three coaches. Gives the share of the decisions that is flagged, and the habits. */
export function reviewOfPlay(player, rounds: number) {
  const [ruleset, random] = [rulesetOf(), seededRandom('weak players')]
  const findings = []
  for (let round = 0, start = firstRound(ruleset); round < rounds; round++) {
    const table = newTable(ruleset, start, shuffledWall(ruleset.variant, ruleset.rules, random))
    function choose(view, actions) {
      const win = actions.find(({ type }) => type === 'win')
      if (win) return win
      const played = player.choose(view, actions)
      findings.push({ round, ...findingOf({ view, actions, played }) })
      return played
    }
    Array.from(playRound(table, [{ choose }, opponent, opponent, opponent]))
    start = nextRound(table) ?? firstRound(ruleset)
  }
  return {
    decisions: findings.length,
    flagged: findings.filter(({ verdict }) => isClearLoss(verdict)).length,
    habits: habitsOf(mistakesAmong(findings)),
  }
}
