/**
 * Fits the coach's numbers to seeded rounds of our own players, and writes them to the file that the coach reads.
 * Speed players play first, so the result does not depend on what the file held before.
 */
import { writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { firstRound, newTable, rulesetOf } from '@main/engine/game/table'
import { shuffledWall } from '@main/engine/game/wall'
import { seededRandom } from '@main/engine/random'
import { coachPlayer, MODEL } from '@main/players/coach'
import type { Fitted } from '@main/players/coach/model'
import { playRound, type Player } from '@main/players/player'
import { speedPlayer } from '@main/players/speed'
import { LadderFit } from './ladder'
import { ReadyFit } from './ready'
import { WaitFit } from './waits'

const FILE = 'src-main/players/coach/fitted.json'

const ROUNDS = { speed: 500, coaches: [400, 4000] }

const random = seededRandom('fit')
const ruleset = rulesetOf()

function fitTo(player: Player, rounds: number): Fitted {
  const [waits, ready, ladder] = [new WaitFit(random), new ReadyFit(), new LadderFit()]
  for (let round = 0; round < rounds; round++) {
    const start = { ...firstRound(ruleset), number: 4 * (round % 2) }
    const table = newTable(ruleset, start, shuffledWall(ruleset.variant, ruleset.rules, random))
    for (const { view } of playRound(
      table,
      table.seats.map(() => player),
    ))
      if (view.drawn !== null) for (const fit of [waits, ready, ladder]) fit.observe(table, view)
  }
  console.log(`Played ${rounds} rounds.`)
  return { ...waits.result(), ...ready.result(), ...ladder.result() }
}

const fitted = ROUNDS.coaches.reduce(
  (before, rounds) => fitTo(coachPlayer('quick', { ...MODEL, fitted: before }), rounds),
  fitTo(speedPlayer(random), ROUNDS.speed),
)
const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(3)) : value
const options = { ...(await resolveConfig(FILE)), filepath: FILE }
writeFileSync(FILE, await format(JSON.stringify(fitted, rounded, 2), options))
console.log(`Wrote ${FILE}.`)
