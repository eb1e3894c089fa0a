import { fuPartText, withUnit } from '@renderer/components/scoring/answer-fields'
import { parseCount } from '@shared/notation/answers'
import { unwrap } from '@shared/result'
import { message } from '@shared/text/message'
import type { DrillView } from '../view'
import { fieldKeys, winView } from '../win-view'
import FuExplanation from './FuExplanation.vue'
import FuForm from './FuForm.vue'

export const fuView: DrillView<'fu'> = {
  ...winView('fu'),
  prompt: () => message('fuDrill.prompt'),
  note: ({ groups }) => message(groups ? 'fuDrill.noteByGroup' : 'fuDrill.noteTotal'),
  Form: FuForm,
  Explanation: FuExplanation,
  headline({ answer, explanation: { score, wrongParts, isTotalRight } }) {
    const fu = score.fu!.rounded
    const parts = { and: wrongParts.map(({ part }) => fuPartText(part, 'named')) }
    if (isTotalRight)
      return message(wrongParts.length ? 'fuDrill.checkParts' : 'fuDrill.right', { fu, parts })
    const given = `${unwrap(parseCount(answer.fu, 'fu'))}`
    return message('fuDrill.wrongTotal', { fu, given })
  },
  answerText: ({ fu }) => withUnit(fu, 'fu'),
  keys: fieldKeys,
  cover: '(9999p)',
}
