import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { drillFlags, withLaunchers } from '../app/launch'
import { formatTime, median, type Figure, type Row } from '../measure'

/** Single launches differ by a third, so nine rounds do not give a steady median. */
const ROUNDS = 25
/** Every drill, reviews that are due, settings and a game. */
const HISTORY = 'tests/fixtures/database-1.sqlite'
/** Start is there only once the day's plan and the subjects are. */
const TODAY = { selector: '[data-testid=today]:has([data-subject]) button' }

const figureOf = (name: string, ours: number, empty: number): Figure => ({
  name,
  ratio: ours / empty,
  detail: `ours ${formatTime(ours)}, empty window ${formatTime(empty)}`,
})

export default {
  id: 'startup',
  what: 'launch to a usable Today screen / launch of an empty Electron window',
  target: { atMost: 1.6 },
  measure: () =>
    withLaunchers(async ({ machi, empty, dataFolder }) => {
      await empty()
      const firstRun = await machi({ selector: '[data-testid=first-run]' })
      copyFileSync(HISTORY, join(dataFolder, 'machi.sqlite'))
      // This launch brings the history up to the current format.
      await machi(TODAY)

      const times = { empty: [] as number[], today: [] as number[], drill: [] as number[] }
      for (let seed = 0; seed < ROUNDS; seed++) {
        times.empty.push((await empty()).startup)
        times.today.push((await machi(TODAY)).startup)
        times.drill.push((await machi({ flags: drillFlags({ kind: 'discard', level: 3, seed }) })).startup)
      }
      const bare = median(times.empty)
      return [
        figureOf('Today', median(times.today), bare),
        { ...figureOf('a question, by --drill', median(times.drill), bare), aside: true },
        { ...figureOf('first run', firstRun.startup, bare), aside: true },
      ]
    }),
} satisfies Row
