/** The coach's verdict on a player's decisions in a game, and the question that each makes. */
import { judge } from '@main/drills/decisions/judge'
import { lapseOf } from '@main/drills/decisions/lapse'
import { moveBody } from '@main/drills/move'
import { DECISION_DRILLS, explainMove, kindFor } from '@main/drills/move/explain'
import { writeDecision, writeHiddenHands } from '@main/drills/tables/write'
import { foulIn } from '@main/engine/game/actions'
import type { Table } from '@main/engine/game/table'
import { advise, isSameMove, nameOf } from '@main/players/coach'
import { lossOf } from '@main/players/coach/verdict'
import type { MoveIndex, StudiedDecision } from '@shared/app/games'
import type { Lapse } from '@shared/drills/decisions'
import type { Verdict } from '@shared/drills/spec'
import { exactKey, type Advice, type Option } from '@shared/mahjong/coach'
import type { Seat } from '@shared/mahjong/game'
import { fail } from '@shared/result'
import { visitDecisions, type LoggedDecision, type MadeDecision } from './decisions'
import type { Game } from './game'

export const NO_COACH = fail('unsupported-log', 'replayFaults.noCoach')

export interface Finding {
  advice: Advice
  /** One of the advice's options. */
  played: Option
  loss: number
  verdict: Verdict
  /** Null where the verdict is best. */
  lapse: Lapse | null
}

export interface ReviewedDecision extends Finding, MoveIndex {
  decision: LoggedDecision
  /** The number of the player's next discard in the round, from 1. */
  turn: number
}

export function findingOf(decision: MadeDecision): Finding {
  const advice = advise(decision)
  const played = advice.options.find((option) => isSameMove(option, nameOf(decision.played)))!
  const verdict = judge(decision, advice, played)
  const lapse = verdict === 'best' ? null : lapseOf(decision, advice, played)
  return { advice, played, loss: lossOf(advice, played), verdict, lapse }
}

const turnOf = ({ view: { seats, seat } }: LoggedDecision): number => seats[seat]!.pond.length + 1

/** For a game that replays. The decisions are in the order of play. `onProgress` takes the share that is done. */
export function reviewDecisions(
  game: Game,
  seat: Seat,
  onProgress?: (done: number) => void,
): ReviewedDecision[] {
  const reviewed: ReviewedDecision[] = []
  for (const [round, each] of game.rounds.entries()) {
    onProgress?.(round / game.rounds.length)
    visitDecisions(game, each, seat, (decision) => {
      reviewed.push({ ...findingOf(decision), round, move: decision.move, turn: turnOf(decision), decision })
    })
  }
  return reviewed
}

/** The drill of the choice's subject asks it, if both the choice and the best are among that drill's answers. */
function questionAt(table: Table, decision: LoggedDecision, { advice, played, lapse }: Finding) {
  const { seat } = decision.view
  const kind = kindFor(decision, played, lapse)
  const action = kind && DECISION_DRILLS[kind].answerFor(decision, advice, played)
  if (kind && action) return { kind, body: DECISION_DRILLS[kind].bodyAt({ table, seat }), answer: { action } }
  const dealt = { table: writeDecision(table, seat), secret: writeHiddenHands(table, seat) }
  const legal = decision.actions.filter((each) => !foulIn(table, seat, each))
  return {
    kind: 'move' as const,
    body: moveBody(dealt, { ...decision, actions: legal }),
    answer: { action: exactKey(played) },
  }
}

/** One decision in full. `guess` is the exact key of another choice to explain. Undefined where there is no such decision. */
export function studyDecision(
  game: Game,
  seat: Seat,
  { round, move, guess }: MoveIndex & { guess?: string },
): StudiedDecision | undefined {
  let studied: StudiedDecision | undefined
  const logged = game.rounds[round]
  if (!logged) return undefined
  visitDecisions(game, logged, seat, (decision, table) => {
    if (decision.move !== move) return
    const finding = findingOf(decision)
    const { advice, played } = finding
    const guessed = advice.options.find((option) => exactKey(option) === guess)
    const { answer, ...question } = questionAt(table, decision, finding)
    const origin = { number: logged.number, honba: logged.honba, turn: turnOf(decision) }
    studied = {
      played: explainMove(decision, advice, played),
      guessed: guessed ? explainMove(decision, advice, guessed) : null,
      table: writeDecision(table, seat),
      // A room may allow what no question does, such as a swap call.
      question: { ...question, origin, ...(!foulIn(table, seat, decision.played) && { answer }) },
    }
  })
  return studied
}
