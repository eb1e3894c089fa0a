import { tilesIn } from '@renderer/composables/notation'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { handView } from '../hand-view'
import type { DrillView } from '../view'
import WaitsExplanation from './WaitsExplanation.vue'
import WaitsFelt from './WaitsFelt.vue'
import WaitsForm from './WaitsForm.vue'

export const waitsView: DrillView<'waits'> = {
  ...handView,
  prompt: () => message('waitsDrill.prompt'),
  note: () => message('waitsDrill.note'),
  Felt: WaitsFelt,
  Form: WaitsForm,
  Explanation: WaitsExplanation,
  headline({ help, explanation: { waits: all, wrong } }) {
    if (help === 'shown')
      return message('stuck.waits', { tiles: { or: all.map(({ kind }) => ({ tile: kind })) } })
    const found = all.filter((wait) => wait.found).length
    return message('waitsDrill.headline', {
      foundAll: found === all.length,
      found,
      waits: all.length,
      wrong: wrong.length,
    })
  },
  answerText: (answer) => ({ and: tilesIn(answer.waits.join('')).map((tile) => ({ tile })) }),
  keys: () => [
    [['147m'], t('answerKeys.pickByName')],
    [['Left', 'Right', 'Space'], t('answerKeys.moveAndPick')],
    [['Backspace'], t('answerKeys.takeBack')],
    [['Enter'], t('answerKeys.answer')],
  ],
  cover: '3334s',
}
