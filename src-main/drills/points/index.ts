import { payoutFor } from '@main/engine/riichi/payout'
import type { QuestionOf, ThemeOf } from '@shared/drills'
import { formatPayments, type Payout } from '@shared/mahjong/points'
import { ok, type Result } from '@shared/result'
import { themesWhere, type Drill, type Problem } from '../kit/drill'
import { isAskable, isEdgeOfMangan, proposer } from './generate'
import { paymentChoices, paymentHint } from './help'
import { readPayment } from './read-payment'
import { FU_STEPS, gradePayments } from './slips'

interface PointsProblem extends Problem<QuestionOf<'points'>> {
  payout: Payout
}

const MOST_HAN = 13
const NEIGHBOURS = 3

function readPoints(body: QuestionOf<'points'>): Result<PointsProblem> {
  const payout = payoutFor(body.han, body.fu, body, body.rules)
  return payout.ok ? ok({ body, payout: payout.value }) : payout
}

const themesOf = ({ body, payout: { formula, limit } }: PointsProblem): ThemeOf<'points'>[] =>
  themesWhere({
    'on-a-discard': !body.tsumo,
    'self-draw': body.tsumo,
    dealer: body.dealer,
    'limit-hands': limit !== null,
    'edge-of-mangan': isEdgeOfMangan(formula),
    'low-fu': formula !== null && body.fu < 30,
    // At the edge of a mangan, the edge is what the question tests.
    'high-fu': formula !== null && body.fu >= 60 && !isEdgeOfMangan(formula),
    honba: body.honba > 0,
  })

export const pointsDrill: Drill<'points', PointsProblem> = {
  proposer,
  read: readPoints,
  themes: themesOf,
  solve: ({ payout }) => ({ payment: formatPayments(payout.payments) }),
  hint: ({ body, payout }) => paymentHint(body, payout),
  choices: ({ body, payout }, random) => paymentChoices(body, payout, random),
  grade({ body, payout }, answer) {
    const given = readPayment(answer.payment, body, body.rules)
    if (!given.ok) return given
    const { slip, ...grade } = gradePayments(body, payout, given.value)
    return ok({ ...grade, explanation: { payout, given: given.value, slip } })
  },
  describe: ({ body, payout }) => ({
    position: { op: 'points', ...body },
    solution: { payments: payout.payments },
  }),
  /** A neighbouring cell of the table, and another number of honba, so that the old sum is no help. */
  vary(problem, random) {
    const { body } = problem
    const themes = themesOf(problem).join()
    const others = [...Array(MOST_HAN).keys()].flatMap((below) =>
      FU_STEPS.flatMap((fu) => {
        const varied = { ...body, han: below + 1, fu, honba: body.honba && random.int(1, 5) }
        const read = isAskable(varied) && readPoints(varied)
        if (!read || !read.ok || themesOf(read.value).join() !== themes) return []
        // From five han the fu does not count, so the han must differ.
        const isSame = varied.han === body.han && (fu === body.fu || varied.han > 4)
        const distance = Math.abs(varied.han - body.han) + Math.abs(fu - body.fu) / 10
        return isSame ? [] : { varied, distance }
      }),
    )
    const nearest = others.sort((a, b) => a.distance - b.distance).slice(0, NEIGHBOURS)
    return nearest.length ? random.pick(nearest).varied : undefined
  },
  signature: () => null,
}
