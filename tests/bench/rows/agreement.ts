import { agreements } from '../coach/logs'
import { mean } from '../coach/rates'
import type { Row } from '../measure'

export default {
  id: 'agreement',
  what: 'the percentage of discards in the logs at which the coach would throw the same kind',
  target: { atLeast: 62 },
  onlyByName: true,
  measure() {
    const same = agreements()
    return [{ name: 'all discards', ratio: 100 * mean(same), detail: `${same.length} discards` }]
  },
} satisfies Row
