import { payoutFor } from '@main/engine/riichi/payout'
import type { QuestionOf } from '@shared/drills'
import { formatPayments, type Payout } from '@shared/mahjong/points'
import { ok } from '@shared/result'
import { themesWhere, type Drill, type Problem } from '../kit/drill'
import { isAskable, isEdgeOfMangan, proposer } from './generate'
import { paymentChoices, paymentHint } from './help'
import { readPayment } from './read-payment'
import { FU_STEPS, gradePayments } from './slips'

interface PointsProblem extends Problem<QuestionOf<'points'>> {
  payout: Payout
}

export const pointsDrill: Drill<'points', PointsProblem> = {
  proposer,

  read(body) {
    const payout = payoutFor(body.han, body.fu, body, body.rules)
    return payout.ok ? ok({ body, payout: payout.value }) : payout
  },
  themes({ body, payout: { formula, limit } }) {
    return themesWhere({
      'on-a-discard': !body.tsumo,
      'self-draw': body.tsumo,
      dealer: body.dealer,
      'limit-hands': limit !== null,
      'edge-of-mangan': isEdgeOfMangan(formula),
      'low-fu': formula !== null && body.fu < 30,
      'high-fu': formula !== null && body.fu >= 60,
      honba: body.honba > 0,
    })
  },
  solve: ({ payout }) => ({ payment: formatPayments(payout.payments) }),
  hint: ({ body, payout }) => paymentHint(body, payout),
  choices: ({ body, payout }, random) => paymentChoices(body, payout, random),
  grade({ body, payout }, answer) {
    const given = readPayment(answer.payment, body)
    if (!given.ok) return given
    const { slip, ...grade } = gradePayments(body, payout, given.value)
    return ok({ ...grade, explanation: { payout, given: given.value, slip } })
  },
  describe: ({ body, payout }) => ({
    position: { op: 'points', ...body },
    solution: { payments: payout.payments },
  }),
  /** Another way to the same basic points, such as 2 han 60 fu for 3 han 30 fu, or another number of honba. */
  vary({ body }, random) {
    const han = body.han + random.int(-1, 1)
    const fu = han >= 5 ? random.pick(FU_STEPS) : body.fu * 2 ** (body.han - han)
    const varied = { ...body, han, fu, honba: body.honba && random.int(1, 5) }
    return FU_STEPS.includes(fu) && isAskable(varied) ? varied : undefined
  },
  signature: ({ payout }) => payout.basic,
}
