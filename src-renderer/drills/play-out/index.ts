import { discard } from '../discard'
import type { DrillView } from '../view'
import HandRecap from './HandRecap.vue'
import PlayOutExplanation from './PlayOutExplanation.vue'
import PlayOutQuestion from './PlayOutQuestion.vue'

export const playOut: DrillView<'play-out'> = {
  ...discard,
  Question: PlayOutQuestion,
  Explanation: PlayOutExplanation,
  Recap: HandRecap,
  keys: [...discard.keys.slice(0, -1), [['J'], 'choose a joker'], ...discard.keys.slice(-1)],
  cover: '13m46p',
}
