import { h } from 'vue'
import GameRulesNote from '@renderer/components/standing/GameRulesNote.vue'
import { say, t } from '@shared/text'
import { message } from '@shared/text/message'
import type { DrillView } from '../view'
import SettleExplanation from './SettleExplanation.vue'
import SettleFelt from './SettleFelt.vue'
import SettleForm from './SettleForm.vue'
import { headlineOf, rulesAtStake, summaryOf } from './words'

export const settleView: DrillView<'settle'> = {
  prompt: ({ isLast }) => message(isLast ? 'settleDrill.lastPrompt' : 'settleDrill.prompt'),
  note: ({ isLast, sticks }) => message(isLast ? 'settleDrill.lastNote' : 'settleDrill.note', { sticks }),
  Felt: SettleFelt,
  Rules: ({ question }) => h(GameRulesNote, { rules: question.rules, atStake: rulesAtStake(question) }),
  Form: SettleForm,
  Explanation: SettleExplanation,
  headline: (_, question) => headlineOf(question),
  preview: (question) => ({ text: say(summaryOf(question)) }),
  answerText: ({ sums }) => sums.map((sum) => sum.trim() || '0').join(' / '),
  asText: (question) => say(summaryOf(question)),
  keys: () => [[['Enter'], t('answerKeys.answer')]],
  cover: '1234z',
}
