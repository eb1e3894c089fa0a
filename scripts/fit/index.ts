/** Fits the coach's numbers to seeded rounds among four coaches, and writes them to the file that the coach reads. */
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { firstRound, newTable, rulesetOf } from '@main/engine/game/table'
import { shuffledWall } from '@main/engine/game/wall'
import { seededRandom } from '@main/engine/random'
import { coachPlayer } from '@main/players/coach'
import { playRound } from '@main/players/player'
import { LadderFit } from './ladder'
import { ReadyFit } from './ready'
import { WaitFit } from './waits'

const FILE = 'src-main/players/coach/fitted.json'

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '3000' } } })
const random = seededRandom('fit')
const ruleset = rulesetOf()
const fits = [new WaitFit(random), new ReadyFit(), new LadderFit()]

for (let round = 0; round < Number(values.rounds); round++) {
  const start = { ...firstRound(ruleset), number: 4 * (round % 2) }
  const table = newTable(ruleset, start, shuffledWall(ruleset.variant, ruleset.rules, random))
  for (const { view } of playRound(
    table,
    table.seats.map(() => coachPlayer('quick')),
  ))
    if (view.drawn !== null) for (const fit of fits) fit.observe(table, view)
}

const fitted: unknown = Object.assign({}, ...fits.map((fit) => fit.result()))
const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(3)) : value
writeFileSync(FILE, `${JSON.stringify(fitted, rounded, 2)}\n`)
console.log(`Wrote ${FILE} from ${values.rounds} rounds.`)
