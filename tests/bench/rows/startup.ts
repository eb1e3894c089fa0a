import { drillFlags, withLaunchers } from '../app/launch'
import { formatTime, median, type Figure, type Row } from '../measure'

const ROUNDS = 9

const figureOf = (name: string, ours: number, empty: number): Figure => ({
  name,
  ratio: ours / empty,
  detail: `ours ${formatTime(ours)}, empty window ${formatTime(empty)}`,
})

export default {
  id: 'startup',
  what: 'launch to first question / launch of an empty Electron window',
  target: { atMost: 1.5 },
  measure: () =>
    withLaunchers(async ({ machi, empty }) => {
      const rounds: { ours: number; empty: number }[] = []
      for (let seed = 0; seed <= ROUNDS; seed++)
        rounds.push({
          empty: (await empty()).startup,
          ours: (await machi(drillFlags({ kind: 'discard', level: 3, seed }))).startup,
        })
      const [first, ...later] = rounds
      const medianOf = (side: 'ours' | 'empty') => median(later.map((round) => round[side]))
      return [
        figureOf('usual launch', medianOf('ours'), medianOf('empty')),
        { ...figureOf('new data folder', first!.ours, medianOf('empty')), aside: true },
      ]
    }),
} satisfies Row
