import { jokerView } from '../hand-view'
import type { DrillView } from '../view'
import { waitsView } from '../waits'
import JokerWaitsExplanation from './JokerWaitsExplanation.vue'

export const jokerWaitsView: DrillView<'joker-waits'> = {
  ...waitsView,
  ...jokerView,
  Explanation: JokerWaitsExplanation,
  cover: '67p4s{any}',
}
