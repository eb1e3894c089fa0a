/** The hint and the choices for a win at Flowers and Ceilings. */
import type { Random } from '@main/engine/random'
import type { AnswerOf } from '@shared/drills'
import type { Choice } from '@shared/drills/help'
import type { FlowerScore } from '@shared/mahjong/flowers/score'
import { formatMoney } from '@shared/notation/answers'
import { message, type Message, type Param } from '@shared/text/message'
import { around, CHOICES } from '../kit/choices'
import { shapesOf } from '../kit/hints'
import { basicCents } from './grade'

export const flowersAnswer = (flowers: number, payers: number, cents: number): AnswerOf<'flowers'> => ({
  flowers: `${flowers}`,
  payer: payers === 1 ? 'Discarder' : 'All three',
  sum: formatMoney(cents),
})

function countHint({ arrangement, items, worth }: FlowerScore): Message[] {
  if (worth.hand === 'special') return [message('hints.flowers.special')]
  const groups = arrangement.groups.filter((_, index) => items.some(({ group }) => group === index))
  const sources: Param[] = [
    ...(items.some(({ reason }) => reason === 'flower-tiles') ? [message('hints.flowers.tiles')] : []),
    ...groups.map((group) => shapesOf([group])),
  ]
  return [
    sources.length
      ? message('hints.flowers.sources', { sources: { and: sources } })
      : message('hints.flowers.none'),
    message('hints.flowers.multipliers', { count: worth.multipliers.length }),
  ]
}

export const flowersHint = (score: FlowerScore): Message[] => [
  ...countHint(score),
  ...(score.doublings ? [message('hints.flowers.doublings')] : []),
]

/** The wrong counts leave an item out, count one twice or are a few off. Each sum follows its count. */
export function flowersChoices(score: FlowerScore, random: Random): Choice<'flowers'>[] {
  const { flowers, items, worth, payers } = score
  if (worth.hand === 'special') return []
  const errors = [...random.shuffled(items.map((item) => item.flowers)), ...Array(CHOICES).keys()]
  const slips = errors.flatMap((error) => [flowers - error, flowers + error]).filter((count) => count > 0)
  return around(flowers, slips, random).map((count) => {
    const answer = flowersAnswer(count, payers, basicCents(score, count, worth.multipliers))
    return {
      answer,
      label: message('choices.flowers', { count }),
      detail: message('choices.pays', { payers, sum: answer.sum }),
    }
  })
}
