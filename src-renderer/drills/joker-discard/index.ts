import { discard } from '../discard'
import { jokerView } from '../joker-view'
import type { DrillView } from '../view'
import JokerDiscardExplanation from './JokerDiscardExplanation.vue'
import JokerDiscardQuestion from './JokerDiscardQuestion.vue'

export const jokerDiscard: DrillView<'joker-discard'> = {
  ...discard,
  ...jokerView,
  Question: JokerDiscardQuestion,
  Explanation: JokerDiscardExplanation,
  keys: discard.keys.toSpliced(-1, 0, [['J'], 'choose a joker']),
  cover: '358s{kanchan}',
}
