import { variantOf } from '@shared/mahjong/variant'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { handView } from '../hand-view'
import type { DrillView } from '../view'
import ShantenChoices from './ShantenChoices.vue'
import ShantenExplanation from './ShantenExplanation.vue'
import ShantenFelt from './ShantenFelt.vue'

export const shantenView: DrillView<'shanten'> = {
  ...handView,
  prompt: () => message('shantenDrill.prompt'),
  note: ({ rules }) => message('shantenDrill.note', { hasOtherForms: variantOf(rules).forms.length > 1 }),
  Felt: ShantenFelt,
  Choices: ShantenChoices,
  Explanation: ShantenExplanation,
  headline({ answer, explanation: { prospect } }) {
    const shanten = message('mahjong.shanten', { shanten: prospect.shanten })
    const given = message('mahjong.shanten', { shanten: answer.shanten })
    return message(answer.shanten === prospect.shanten ? 'shantenDrill.right' : 'shantenDrill.wrong', {
      shanten,
      given,
    })
  },
  answerText: ({ shanten }) => t('mahjong.shanten', { shanten }),
  keys: () => [
    [['0', '6'], t('answerKeys.chooseNumber')],
    [['Enter'], t('answerKeys.answer')],
  ],
  cover: '13m79s',
}
