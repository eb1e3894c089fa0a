import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { LEVELS } from '@shared/drills/spec'
import { drillFlags, withLaunchers } from '../app/launch'
import type { Findings } from '../app/probe'
import { formatTime, median, percentile, type Figure, type Row } from '../measure'

const QUESTIONS = 500
const A_SESSION = DEFAULT_SETTINGS.sessionLength['count']
/** Drills that one click on a tile answers. `outlook` is slow to make, so it has the first session alone. */
const KINDS = ['discard', 'joker-discard', 'defence']

const SESSIONS = Array.from({ length: QUESTIONS / A_SESSION }, (_, index) => ({
  kind: index ? KINDS[index % KINDS.length]! : 'outlook',
  level: LEVELS[index % LEVELS.length]!,
  seed: index * A_SESSION,
  questions: A_SESSION,
}))

function sizes(name: 'resident' | 'proportional', ours: Findings, empty: Findings): Figure {
  const total = ({ processes }: Findings) => processes.reduce((sum, each) => sum + each[name]!, 0)
  const megabytes = (size: number) => Math.round(size / 1024)
  const parts = ours.processes.map((each) => `${each.type} ${megabytes(each[name]!)}`).join(', ')
  return {
    name,
    ratio: total(ours) / total(empty),
    detail: `ours ${megabytes(total(ours))} MB (${parts}), empty window ${megabytes(total(empty))} MB`,
  }
}

const verdictTimes = (name: string, times: number[]): Figure => ({
  name: `${name}, ms`,
  ratio: median(times),
  detail: `from an answer; 95th percentile ${formatTime(percentile(times, 95))}`,
  aside: true,
})

export default {
  id: 'memory',
  what: `all processes after ${QUESTIONS} questions / an empty Electron window`,
  target: { atMost: 1.6 },
  measure: () =>
    withLaunchers(async ({ machi, empty }) => {
      const bare = await empty({ sessions: [] })
      const ours = await machi({ flags: drillFlags(SESSIONS[0]!), sessions: SESSIONS })
      const [outlook, ...others] = ours.verdicts
      return [
        sizes('resident', ours, bare),
        ...(process.platform === 'linux' ? [{ ...sizes('proportional', ours, bare), aside: true }] : []),
        verdictTimes('verdict', others.flat()),
        verdictTimes('outlook verdict', outlook!),
      ]
    }),
} satisfies Row
