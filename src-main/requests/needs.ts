import { z } from 'zod'
import { faultInScores, faultInSeats, placeAt, smallestWin } from '@main/engine/game/needs'
import { GAME_RULES, gameRulesSchema, lastRoundOf, SEATS, seatsIn } from '@shared/mahjong/game'
import { MAX_COUNTERS } from '@shared/mahjong/riichi/request'
import { presetFor, resolveRules, ruleChoiceSchema } from '@shared/mahjong/rules'
import { scoreSchema, type HandValue, type OwnStanding } from '@shared/mahjong/standing'
import { WINDS } from '@shared/mahjong/tiles'
import { fail, ok, type Failure, type Result } from '@shared/result'
import { say } from '@shared/text'
import { defineOperation } from './operation'

export interface Needs {
  standing: OwnStanding
  place: number
  held: boolean
  /** By the seat that pays, which is the player's own for a self-draw. */
  wins: (HandValue | null)[]
  /** Only the gaps matter to the answer, so scores that do not add up get a warning. */
  doubt?: Failure
}

const counter = z.int().min(0).max(MAX_COUNTERS).default(0)

export const needsOperation = defineOperation({
  schema: z.strictObject({
    scores: z.strictObject({ E: scoreSchema, S: scoreSchema, W: scoreSchema, N: scoreSchema.optional() }),
    seat: z.enum(WINDS),
    place: z.int().min(1).max(SEATS.length),
    honba: counter,
    sticks: counter,
    rules: ruleChoiceSchema.optional(),
    game: gameRulesSchema.partial().optional(),
  }),
  solve({ scores, seat, place, honba, sticks, rules, game: changes }): Result<Needs> {
    const game = { ...GAME_RULES[presetFor(rules)], ...changes }
    const standing = {
      number: lastRoundOf(game),
      honba,
      sticks,
      scores: WINDS.flatMap((wind) => scores[wind] ?? []),
      seat: WINDS.indexOf(seat),
      rules: resolveRules(rules),
      game,
    }
    const fault = faultInSeats(standing, [standing.seat])
    if (fault) return fault
    if (place > game.uma.length)
      return fail('bad-request', 'standingFaults.place', { place, seats: game.uma.length })
    const wins = seatsIn(standing.scores).map((from) => smallestWin(standing, from, place))
    return ok({
      standing,
      place,
      held: placeAt(standing) <= place,
      wins,
      doubt: faultInScores(standing)?.error,
    })
  },
  toAnswer({ standing: { seat }, held, wins, doubt }) {
    const points = wins.map((win) => win?.payout.points ?? null)
    return {
      tsumo: points[seat],
      ron: Object.fromEntries(points.flatMap((each, from) => (from === seat ? [] : [[WINDS[from]!, each]]))),
      held,
      ...(doubt && { warnings: [say(doubt)] }),
    }
  },
})
