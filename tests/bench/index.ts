/** npm run bench [-- --json] [row id]...: every file in `rows/` is a row. */
import { parseArgs } from 'node:util'
import type { Figure, Row } from './measure'

const ROWS = Object.values(import.meta.glob<Row>('./rows/*.ts', { eager: true, import: 'default' }))

const round = (ratio: number): number => Number(ratio.toPrecision(3))

function worstOf({ target }: Row, figures: Figure[]): number {
  const ratios = figures.filter(({ aside }) => !aside).map(({ ratio }) => ratio)
  return round('atLeast' in target ? Math.min(...ratios) : Math.max(...ratios))
}

function printRow({ id, what, target }: Row, ratio: number, figures: Figure[]): void {
  const met = 'atLeast' in target ? ratio >= target.atLeast : ratio <= target.atMost
  const goal = 'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`
  const line = (name: string, figure: number, rest: string) =>
    console.log(`${name.padEnd(30)}${String(figure).padStart(7)}  ${rest}`)
  line(id, ratio, `${goal.padEnd(14)}${(met ? 'met' : 'MISSED').padEnd(8)}${what}`)
  for (const figure of figures)
    line(figure.aside ? `  (${figure.name})` : `  ${figure.name}`, round(figure.ratio), figure.detail)
}

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true })
const unknown = positionals.find((name) => !ROWS.some(({ id }) => id === name))
if (unknown) {
  console.error(`No row is called "${unknown}". The rows are ${ROWS.map(({ id }) => id).join(', ')}.`)
  process.exit(2)
}

if (!values.json) console.log('The peer is @kobalab/majiang-core, and P is its time for one discard table.\n')
const ratios: Record<string, number> = {}
for (const row of ROWS.filter(({ id, onlyByName }) =>
  positionals.length ? positionals.includes(id) : !onlyByName,
)) {
  const figures = await row.measure()
  ratios[row.id] = worstOf(row, figures)
  if (!values.json) printRow(row, ratios[row.id]!, figures)
}
if (values.json) console.log(JSON.stringify(ratios))
