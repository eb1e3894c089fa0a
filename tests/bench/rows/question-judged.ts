import type { Row } from '../measure'
import { JUDGED, measureKinds } from '../questions'

export default {
  id: 'question-judged',
  what: '95th percentile of making a question that needs the outlook or the coach, slowest kind and level / P',
  target: { atMost: 1000 },
  measure: () => measureKinds(JUDGED),
} satisfies Row
