/** The coach's review of one player's decisions in a game. */
import { advise, isSameMove, nameOf } from '@main/players/coach'
import { lossOf, verdictOf } from '@main/players/coach/verdict'
import type { Verdict } from '@shared/drills/spec'
import type { Advice, Option } from '@shared/mahjong/coach'
import type { Seat } from '@shared/mahjong/game'
import { visitDecisions, type LoggedDecision } from './decisions'
import type { Game } from './game'

export interface ReviewedDecision {
  /** The round's index in the game. */
  round: number
  decision: LoggedDecision
  advice: Advice
  /** One of the advice's options. */
  played: Option
  loss: number
  verdict: Verdict
}

/** For a game that replays. The decisions are in the order of play. */
export function reviewDecisions(game: Game, seat: Seat): ReviewedDecision[] {
  const reviewed: ReviewedDecision[] = []
  for (const [round, each] of game.rounds.entries())
    visitDecisions(game, each, seat, (decision) => {
      const advice = advise(decision)
      const played = advice.options.find((option) => isSameMove(option, nameOf(decision.played)))!
      const verdict = verdictOf(decision, advice, played)
      reviewed.push({ round, decision, advice, played, loss: lossOf(advice, played), verdict })
    })
  return reviewed
}
