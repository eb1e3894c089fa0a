import { DRILL_KINDS } from '@shared/drills'
import type { Row } from '../measure'
import { JUDGED, measureKinds } from '../questions'

export default {
  id: 'question',
  what: '95th percentile of making a question without the outlook, slowest kind and level / P',
  target: { atMost: 50 },
  measure: () => measureKinds(DRILL_KINDS.filter((kind) => !JUDGED.includes(kind))),
} satisfies Row
