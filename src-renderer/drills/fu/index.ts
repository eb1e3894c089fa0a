import { withUnit } from '@renderer/components/scoring/words'
import { listOf } from '@renderer/composables/words'
import type { DrillView } from '../view'
import { FIELD_KEYS, winView } from '../win-view'
import FuExplanation from './FuExplanation.vue'
import FuQuestion from './FuQuestion.vue'
import { partName } from './words'

export const fu: DrillView<'fu'> = {
  ...winView,
  Question: FuQuestion,
  Explanation: FuExplanation,
  headline({ explanation: { score, wrongParts } }) {
    const names = wrongParts.map(
      ({ part }) => `${typeof part === 'number' ? '' : 'the '}${partName(part).toLowerCase()}`,
    )
    return `${score.fu!.rounded} fu${names.length ? `. Check ${listOf(names)}` : ''}`
  },
  answerText: ({ fu }) => withUnit(fu, 'fu'),
  keys: FIELD_KEYS,
  cover: '(9999p)',
}
