import { z } from 'zod'
import type { Replayed } from '@main/logs/read'
import { NO_COACH, reviewDecisions, type ReviewedDecision } from '@main/logs/review'
import { storyOf } from '@main/logs/story'
import { isCoached, type GameReview, type KeyMoment } from '@shared/app/games'
import { sortOf } from '@shared/app/habits'
import type { Seat } from '@shared/mahjong/game'
import { formatTile, kindOf } from '@shared/mahjong/tiles'
import { formatHand } from '@shared/notation'
import { ok, type Result } from '@shared/result'
import { say } from '@shared/text'
import { defineOperation } from './operation'
import { gamesOf, readLogAt } from './replay'

export interface Review extends GameReview {
  replayed: Replayed
  seat: Seat
  decisions: ReviewedDecision[]
}

const roughly = (chance: number): number => Number(chance.toPrecision(4))

/** For each kind held, its chance of dealing in to each seat. */
function risksOf({ decision: { view }, advice: { dangers } }: ReviewedDecision): Record<string, number[]> {
  const bySeat = view.seats.map((_, seat) => dangers.find((danger) => danger.seat === seat))
  const kinds = view.position.hand.tiles.map(kindOf)
  return Object.fromEntries(
    kinds.map((kind) => [formatTile(kind), bySeat.map((danger) => roughly(danger?.risks[kind] ?? 0))]),
  )
}

function decisionAnswer(reviewed: ReviewedDecision): object {
  const { round, turn, decision, advice, played, loss, verdict } = reviewed
  return {
    round,
    turn,
    played: played.key,
    // Of actions that tie, the one played is named.
    best: (loss > 0 ? advice.options[0]! : played).key,
    loss: Math.round(loss),
    verdict,
    ...(!decision.view.offer && { risk: risksOf(reviewed) }),
  }
}

const momentAnswer = ({ round, turn, hand, played, shortfall, reason, dealIn }: KeyMoment): object => ({
  round,
  turn,
  kind: shortfall ? sortOf(shortfall.lapse) : 'unlucky',
  hand: formatHand(hand),
  played: played.key,
  ...(shortfall && { best: shortfall.best.key, loss: shortfall.loss }),
  reason: say(reason),
  ...(dealIn && {
    dealIn: {
      paid: dealIn.paid,
      risk: roughly(dealIn.risk),
      safer: dealIn.safer.map(({ tile }) => formatTile(tile)),
    },
  }),
})

export const reviewOperation = defineOperation({
  schema: z.strictObject({ file: z.string().min(1), player: z.string() }),
  solve({ file, player }, files): Result<Review> {
    const log = readLogAt(file, files)
    if (!log.ok) return log
    const replayed = log.value.games[0]!
    if (!isCoached(replayed.game)) return NO_COACH
    const found = gamesOf({ ...log.value, games: [replayed] }, player)
    if (!found.ok) return found
    const { seat } = found.value[0]!
    const decisions = reviewDecisions(replayed.game, seat)
    return ok({ ...storyOf(replayed, seat, decisions), replayed, seat, decisions })
  },
  toAnswer: ({ decisions, moments, debatable, tally }) => ({
    decisions: decisions.map(decisionAnswer),
    moments: moments.map(momentAnswer),
    debatable: debatable.map(momentAnswer),
    habits: tally.habits,
  }),
})
