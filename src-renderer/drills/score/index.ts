import { withUnit } from '@renderer/components/scoring/answer-fields'
import { worthText } from '@renderer/components/scoring/win-names'
import { SCORE_STEPS } from '@shared/drills/scoring'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { paymentsName } from '@shared/text/names'
import type { DrillView } from '../view'
import { fieldKeys, winView } from '../win-view'
import ScoreExplanation from './ScoreExplanation.vue'
import ScoreForm from './ScoreForm.vue'
import ScoreOptions from './ScoreOptions.vue'

export const scoreView: DrillView<'score'> = {
  ...winView('payment'),
  prompt: () => message('scoreDrill.prompt'),
  note: ({ asks }) =>
    message('scoreDrill.note', {
      steps: {
        and: SCORE_STEPS.filter((step) => asks.includes(step)).map((step) =>
          message(`scoreDrill.steps.${step}`),
        ),
      },
    }),
  Form: ScoreForm,
  Explanation: ScoreExplanation,
  Options: ScoreOptions,
  headline: ({ explanation: { score, wrong } }) =>
    message(wrong.length ? 'scoreDrill.wrong' : 'scoreDrill.right', {
      worth: worthText(score),
      payments: paymentsName(score.payout.payments),
    }),
  answerText: ({ han = '', fu = '', payment }) =>
    [withUnit(han, 'han'), withUnit(fu, 'fu'), payment].filter(Boolean).join(', ') || t('scoreDrill.noFu'),
  keys: fieldKeys,
  cover: '234p77z',
}
