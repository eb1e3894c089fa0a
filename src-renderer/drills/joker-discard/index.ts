import { message } from '@shared/text/message'
import { discardView, keysWithJokers, unlessSound } from '../discard'
import { jokerView } from '../hand-view'
import type { DrillView } from '../view'
import JokerDiscardExplanation from './JokerDiscardExplanation.vue'

export const jokerDiscardView: DrillView<'joker-discard'> = {
  ...discardView,
  ...jokerView,
  note: ({ seen }) => message('jokerDiscardDrill.note', { hasSeen: !!seen }),
  Explanation: unlessSound(JokerDiscardExplanation),
  keys: keysWithJokers,
  cover: '358s{kanchan}',
}
