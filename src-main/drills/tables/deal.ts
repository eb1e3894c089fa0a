/** Decisions from rounds that are really played, at any point of a game. */
import { newTable, rulesetOf, type RoundStart, type Ruleset, type Table } from '@main/engine/game/table'
import { shuffledWall } from '@main/engine/game/wall'
import type { Random } from '@main/engine/random'
import { coachPlayer } from '@main/players/coach'
import { playRound, type Decision } from '@main/players/player'
import type { HiddenHandsText, TableText } from '@shared/drills/table'
import { SEATS } from '@shared/mahjong/game'
import type { GeneratorOptions } from '../kit/drill'
import { gameOf, playedScores } from '../kit/scores'
import { writeDecision, writeHiddenHands } from './write'

/** The table moves on, so use both `table` and `write` before the next decision is taken. */
export interface DealtDecision extends Decision {
  table: Table
  write(): { table: TableText; secret: HiddenHandsText }
}

function randomStart({ game, variant }: Ruleset, random: Random): RoundStart {
  const number = random.int(0, game.winds * variant.seats - 1)
  // prettier-ignore
  const honba = random.weighted([[0, 66], [1, 23], [2, 8], [3, 3]])
  const sticks = honba && random.chance(0.35) ? random.int(1, 2) : 0
  const scores = playedScores(game, number + honba - Number(sticks > 0), sticks, random)
  return { number, dealer: number % variant.seats, honba, sticks, scores }
}

/** Deals one round for four coaches, and yields each decision of every seat before it is made. */
export function* coachedDecisions(options: GeneratorOptions): Generator<DealtDecision, void> {
  const { random, rules } = options
  const ruleset = { ...rulesetOf(), rules, game: gameOf(options) }
  const table = newTable(ruleset, randomStart(ruleset, random), shuffledWall(ruleset.variant, rules, random))
  const players = SEATS.map(() => coachPlayer('quick'))
  for (const { view, actions } of playRound(table, players)) {
    const write = () => ({
      table: writeDecision(table, view.seat),
      secret: writeHiddenHands(table, view.seat),
    })
    yield { view, actions, table, write }
  }
}
