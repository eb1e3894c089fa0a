import { z } from 'zod'
import { reviewDecisions, type ReviewedDecision } from '@main/logs/review'
import { formatTile, kindOf } from '@shared/mahjong/tiles'
import { ok, type Result } from '@shared/result'
import { defineOperation } from './operation'
import { gamesOf, readLogAt } from './replay'

/** For each kind held, its chance of dealing in to each seat. */
function risksOf({ decision: { view }, advice: { dangers } }: ReviewedDecision): Record<string, number[]> {
  const bySeat = view.seats.map((_, seat) => dangers.find((danger) => danger.seat === seat))
  const kinds = view.position.hand.tiles.map(kindOf)
  return Object.fromEntries(
    kinds.map((kind) => [
      formatTile(kind),
      bySeat.map((danger) => Number((danger?.risks[kind] ?? 0).toPrecision(4))),
    ]),
  )
}

function decisionAnswer(reviewed: ReviewedDecision): object {
  const { round, decision, advice, played, loss, verdict } = reviewed
  const { seats, seat, offer } = decision.view
  return {
    round,
    turn: seats[seat]!.pond.length + 1,
    played: played.key,
    // Of actions that tie, the one played is named.
    best: (loss > 0 ? advice.options[0]! : played).key,
    loss: Math.round(loss),
    verdict,
    ...(!offer && { risk: risksOf(reviewed) }),
  }
}

export const reviewOperation = defineOperation({
  schema: z.strictObject({ file: z.string().min(1), player: z.string() }),
  solve({ file, player }, files): Result<ReviewedDecision[]> {
    const log = readLogAt(file, files)
    const found = log.ok ? gamesOf({ ...log.value, games: log.value.games.slice(0, 1) }, player) : log
    return found.ok ? ok(reviewDecisions(found.value[0]!.game, found.value[0]!.seat)) : found
  },
  toAnswer: (decisions) => ({ decisions: decisions.map(decisionAnswer) }),
})
