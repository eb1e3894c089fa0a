/** The hint and the choices for a payment. */
import type { Random } from '@main/engine/random'
import { basicPoints, payOut, whyImpossible } from '@main/engine/riichi/payout'
import type { Choice } from '@shared/drills/help'
import { formatPayments, honbaPoints, type Payout } from '@shared/mahjong/points'
import { variantOf } from '@shared/mahjong/variant'
import { message, type Message } from '@shared/text/message'
import { paymentsName } from '@shared/text/names'
import { around } from '../kit/choices'
import { FU_STEPS, type Valued } from './slips'

/** Goes as far as the basic points, and leaves the sharing to the player. */
export function paymentHint({ dealer, tsumo, honba, rules }: Valued, { basic, limit }: Payout): Message[] {
  const { seats } = variantOf(rules)
  return [
    limit
      ? message('hints.points.limit', { basic, limit: message(`limits.${limit}`) })
      : message('hints.points.formula', { basic }),
    message(tsumo ? 'hints.points.selfDraw' : 'hints.points.discard', { dealer, seats }),
    ...(tsumo && seats < 4
      ? [message(rules.sharedSelfDraw ? 'hints.points.shared' : 'hints.points.lost')]
      : []),
    ...(honba ? [message('hints.points.honba', { tsumo, each: honbaPoints(rules) })] : []),
  ]
}

/** The wrong ones are a row or a column away in the table, or for the other seat. One slip goes before two. */
export function paymentChoices(
  win: Valued,
  right: Payout,
  random: Random,
): (Choice<'points'> & Choice<'score'>)[] {
  const step = FU_STEPS.indexOf(win.fu)
  const slipped = [-2, -1, 0, 1, 2].flatMap((hanOff) =>
    [-1, 0, 1].flatMap((fuOff) =>
      [false, true].flatMap((isOtherSeat) => {
        const [han, fu] = [win.han + hanOff, FU_STEPS[step + fuOff]]
        if (!fu || whyImpossible(han, fu, win.tsumo)) return []
        const seat = { ...win, dealer: win.dealer !== isOtherSeat }
        // On a self-draw, the other seat's payment has another form, which nobody would choose.
        if (isOtherSeat && win.tsumo) return []
        const slips = Math.abs(hanOff) + Math.abs(fuOff) + Number(isOtherSeat)
        return [{ slips, payout: payOut(basicPoints(han, fu, win.rules), seat, win.rules) }]
      }),
    ),
  )
  const likeliest = random.shuffled(slipped).sort((a, b) => a.slips - b.slips)
  const payouts = [right, ...likeliest.map(({ payout }) => payout)]
  const totals = payouts.map(({ total }) => total)
  return around(right.total, totals, random).map((total) => {
    const { payments } = payouts[totals.indexOf(total)]!
    return { answer: { payment: formatPayments(payments) }, label: paymentsName(payments) }
  })
}
