import { takingJoker } from '@shared/drills/jokers'
import { say, t } from '@shared/text'
import { message } from '@shared/text/message'
import { studyLink } from '../analyse-link'
import { jokerView } from '../hand-view'
import type { DrillView } from '../view'
import StrengthChoices from './StrengthChoices.vue'
import StrengthExplanation from './StrengthExplanation.vue'
import StrengthFelt from './StrengthFelt.vue'

export const jokerStrengthView: DrillView<'joker-strength'> = {
  ...jokerView,
  prompt: () => message('jokerStrengthDrill.prompt'),
  note: ({ seen }) => message('jokerStrengthDrill.note', { hasSeen: !!seen }),
  Felt: StrengthFelt,
  Choices: StrengthChoices,
  Explanation: StrengthExplanation,
  headline({ answer, explanation: { offers } }) {
    const { joker } = offers.find(({ joker, best }) => best && joker === answer.joker) ?? offers[0]!
    return message('jokerStrengthDrill.widest', { joker: { joker } })
  },
  answerText: say,
  analyseLink: (question) => studyLink(takingJoker(question, question.jokers[0]!)),
  keys: () => [
    [['Left', 'Right'], t('answerKeys.choose')],
    [['1', '2', '3'], t('answerKeys.chooseByNumber')],
    [['Enter'], t('answerKeys.answer')],
  ],
  cover: '{circles}{147}{sequence}{lone}',
}
