import { decisionTimes } from '../coach/duel'
import { mean } from '../coach/rates'
import { formatTime, median, type Row } from '../measure'

export default {
  id: 'coach',
  what: "the coach's time for a decision / that of @kobalab/majiang-ai, in the same rounds",
  target: { atMost: 0.5 },
  measure() {
    const { ours, peer } = decisionTimes()
    return Object.entries({ mean, median }).map(([name, average]) => ({
      name,
      ratio: average(ours) / average(peer),
      detail: `ours ${formatTime(average(ours))}, peer ${formatTime(average(peer))}`,
      aside: average === median,
    }))
  },
} satisfies Row
