import { h } from 'vue'
import RulesInForce from '@renderer/components/scoring/RulesInForce.vue'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { discardView } from '../discard'
import { studyLink } from '../analyse-link'
import type { DrillView } from '../view'
import OutlookExplanation from './OutlookExplanation.vue'
import OutlookFelt from './OutlookFelt.vue'
import { windsText } from './trade'

export const outlookView: DrillView<'outlook'> = {
  prompt: () => message('outlookDrill.prompt'),
  note: () => message('outlookDrill.note'),
  Felt: OutlookFelt,
  Rules: ({ question }) =>
    h(RulesInForce, {
      rules: question.rules,
      options: ['redFives', 'openTanyao', 'kiriage', 'sharedSelfDraw'],
    }),
  Explanation: OutlookExplanation,
  headline: ({ explanation: { chosen, table } }) =>
    message(chosen.best ? 'outlookDrill.best' : 'outlookDrill.worse', {
      piece: (chosen.best ? chosen : table[0]!).piece,
    }),
  preview: ({ hand }) => ({ hand }),
  answerText: discardView.answerText,
  asText: (question) =>
    [
      question.hand,
      `${windsText(question)} · ${t('tableFacts.copied.drawsToCome', { draws: question.draws })}`,
      t('tableFacts.copied.indicator', { notation: question.dora }),
      ...(question.seen
        ? [
            t('tableFacts.copied.yourDiscards', { notation: `${question.ownDiscards}` }),
            t('tableFacts.copied.seen', { notation: question.seen }),
          ]
        : []),
    ].join('\n'),
  analyseLink: studyLink,
  keys: discardView.keys,
  cover: '1234m0p',
}
