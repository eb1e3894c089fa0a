/** Scores that look like those of a real game. */
import type { Random } from '@main/engine/random'
import { STICK_POINTS } from '@main/engine/riichi/payout'
import { gameRulesOf } from '@shared/app/settings'
import { roundsOf, seatsIn, type GameRules } from '@shared/mahjong/game'
import type { Standing } from '@shared/mahjong/standing'
import { variantIdOf } from '@shared/mahjong/variant'
import type { GeneratorOptions } from './drill'

/** What wins on a discard commonly pay. */
const PAYMENTS = [1000, 1300, 2000, 2600, 2900, 3900, 5200, 5800, 7700, 8000, 8000, 12_000]

/** The scores that so many such wins would leave, less the sticks. Nobody is too poor for riichi. */
export function playedScores(
  { startingScore, uma }: GameRules,
  wins: number,
  sticks: number,
  random: Random,
): number[] {
  const scores = uma.map(() => startingScore)
  for (const seat of random.shuffled(seatsIn(scores)).slice(0, sticks)) scores[seat]! -= STICK_POINTS
  for (let win = 0; win < wins; win++) {
    const [winner, payer] = random.shuffled(seatsIn(scores)) as [number, number]
    const points = random.pick(PAYMENTS)
    if (scores[payer]! - points < STICK_POINTS) continue
    scores[payer]! -= points
    scores[winner]! += points
  }
  return scores
}

/** The player's own rules of the game, for the variant that is dealt. */
export const gameOf = ({ settings, rules }: GeneratorOptions): GameRules =>
  gameRulesOf(settings, variantIdOf(rules))

export function randomStanding(
  options: GeneratorOptions,
  counters: Pick<Standing, 'number' | 'honba' | 'sticks'>,
): Standing {
  const { rules, random } = options
  const game = gameOf(options)
  const played = roundsOf(game).indexOf(counters.number)
  return {
    ...counters,
    scores: playedScores(game, played + counters.honba, counters.sticks, random),
    rules,
    game,
  }
}

/** With some hundreds moved from one player to another, who keeps at least a stick. */
export function withPointsMoved(scores: number[], mostHundreds: number, random: Random): number[] {
  const [from, to] = random.shuffled(seatsIn(scores)) as [number, number]
  const points = Math.min(100 * random.int(1, mostHundreds), Math.max(0, scores[from]! - STICK_POINTS))
  return scores.with(from, scores[from]! - points).with(to, scores[to]! + points)
}
