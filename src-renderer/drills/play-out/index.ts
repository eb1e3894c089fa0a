import { h } from 'vue'
import { handIn } from '@renderer/composables/notation'
import { message } from '@shared/text/message'
import { discardView, keysWithJokers } from '../discard'
import JokerTerms from '../JokerTerms.vue'
import { jokerView } from '../hand-view'
import type { DrillView } from '../view'
import HandRecap from './HandRecap.vue'
import PlayOutFelt from './PlayOutFelt.vue'

export const playOutView: DrillView<'play-out'> = {
  ...discardView,
  note: ({ unasked = 0 }) => message('playOutDrill.note', { unasked }),
  Felt: PlayOutFelt,
  Rules: ({ question }) =>
    question.wild || handIn(question.hand).jokers.length ? h(JokerTerms, { question }) : null,
  Options: jokerView.Options,
  Recap: HandRecap,
  keys: keysWithJokers,
  cover: '13m46p',
}
