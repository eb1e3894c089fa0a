import { withUnit, yakuName } from '@renderer/components/scoring/words'
import { capital, listOf } from '@renderer/composables/words'
import { formatHan } from '@shared/riichi'
import type { DrillView } from '../view'
import { winView } from '../win-view'
import YakuExplanation from './YakuExplanation.vue'
import YakuQuestion from './YakuQuestion.vue'

export const yaku: DrillView<'yaku'> = {
  ...winView,
  Question: YakuQuestion,
  Explanation: YakuExplanation,
  headline({ explanation: { score, missed, wrong } }) {
    const han = capital(formatHan(score))
    if (missed.length) return `${han}. You missed ${listOf(missed.map(yakuName))}`
    if (wrong.length) return `${han}, without ${listOf(wrong.map(({ id }) => yakuName(id)))}`
    return `${han}: ${listOf([...score.yaku, ...score.dora].map(({ id }) => yakuName(id)))}`
  },
  answerText: ({ yaku, han }) => [...yaku.map(yakuName), withUnit(han, 'han')].join(', '),
  keys: [
    [['Enter'], 'pick the typed yaku, or go on'],
    [['Up', 'Down'], 'other matches'],
    [['Backspace'], 'take back'],
  ],
  cover: '2m2p2s6z',
}
