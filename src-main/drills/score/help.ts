/** The hint and the choices for a whole score, in the steps that it asks. */
import type { Random } from '@main/engine/random'
import { basicPoints, payOut } from '@main/engine/riichi/payout'
import { isDealer } from '@main/engine/win'
import type { QuestionOf } from '@shared/drills'
import type { Choice } from '@shared/drills/help'
import { formatPayments, type HowWon } from '@shared/mahjong/points'
import { message, type Message } from '@shared/text/message'
import { hanName, paymentsName } from '@shared/text/names'
import { fuAround, fuHint } from '../fu/help'
import { around, CHOICES, nearestFirst } from '../kit/choices'
import { paymentChoices } from '../points/help'
import type { WinProblem } from '../wins/scored-win'
import { yakuHint } from '../yaku/help'

type ScoreProblem = WinProblem<QuestionOf<'score'>>

export function scoreHint({ body: { asks }, score }: ScoreProblem): Message[] {
  const asksPayment = asks.includes('payment')
  const fu = score.payout.formula === null ? message('hints.fu.limit') : fuHint(score)
  return [
    ...(asksPayment || asks.includes('han') ? yakuHint(score) : []),
    ...(asksPayment || asks.includes('fu') ? [fu] : []),
  ]
}

const HAN = Array.from({ length: 13 }, (_, index) => index + 1)
/** Many easy hands are of one han, which has nothing below it. */
const HAN_LEAN = 6

/** With both asked, a slip in the han and one in the fu are made apart and together. Each payment follows its count. */
export function scoreChoices({ body, winning, score }: ScoreProblem, random: Random): Choice<'score'>[] {
  if (!score.fu) return []
  const { asks, rules } = body
  const table: HowWon = { dealer: isDealer(winning), tsumo: winning.tsumo, honba: winning.honba }
  const right = { han: score.han, fu: score.fu.rounded }
  const asksHan = asks.includes('han')
  const asksFu = asks.includes('fu') && !score.payout.limit
  if (!asksHan && !asksFu)
    return asks.includes('payment') ? paymentChoices({ ...table, ...right, rules }, score.payout, random) : []

  const count = asksHan && asksFu ? CHOICES / 2 : CHOICES
  const hans = asksHan
    ? around(right.han, nearestFirst(right.han, HAN), random, { count, lean: HAN_LEAN })
    : [right.han]
  const fus = asksFu ? fuAround(right.fu, random, count) : [right.fu]
  return hans.flatMap((han) =>
    fus.map((fu) => {
      const { payments } = payOut(basicPoints(han, fu, rules), table, rules)
      const all = { han: `${han}`, fu: `${fu}`, payment: formatPayments(payments) }
      const hanLabel = hanName({ han, yakuman: 0 })
      const fuLabel = message('choices.fu', { fu })
      const both = message('choices.hanAndFu', { han: hanLabel, fu: fuLabel })
      return {
        answer: Object.fromEntries(asks.map((step) => [step, all[step]])),
        label: !asksHan ? fuLabel : asks.includes('fu') ? both : hanLabel,
        ...(asks.includes('payment') && { detail: paymentsName(payments) }),
      }
    }),
  )
}
