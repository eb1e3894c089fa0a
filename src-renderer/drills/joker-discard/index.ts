import { message } from '@shared/text/message'
import { discardView, keysWithJokers } from '../discard'
import { jokerView } from '../hand-view'
import type { DrillView } from '../view'
import JokerDiscardExplanation from './JokerDiscardExplanation.vue'

export const jokerDiscardView: DrillView<'joker-discard'> = {
  ...discardView,
  ...jokerView,
  note: ({ seen }) => message('jokerDiscardDrill.note', { hasSeen: !!seen }),
  Explanation: JokerDiscardExplanation,
  keys: keysWithJokers,
  cover: '358s{kanchan}',
}
