/** The hint and the choices for a win's fu. */
import type { Random } from '@main/engine/random'
import type { Choice } from '@shared/drills/help'
import type { Score } from '@shared/mahjong/riichi/score'
import { message, type Message, type Param } from '@shared/text/message'
import { around, nearestFirst } from '../kit/choices'
import { shapesOf } from '../kit/hints'
import { FU_STEPS } from '../points/slips'
import { hasFu, NARROW_WAITS } from '../wins/scored-win'

/** Says where the fu lie, and not how many they are. */
export function fuHint(score: Score): Message {
  if (hasFu(score, 'seven-pairs')) return message('hints.fu.sevenPairs')
  const items = score.fu!.items.filter(({ reason, fu }) => fu && !NARROW_WAITS.includes(reason))
  const groups = score.arrangement.groups.filter((_, index) => items.some(({ group }) => group === index))
  const sources: Param[] = [
    ...groups.map((group) => shapesOf([group])),
    ...(hasFu(score, ...NARROW_WAITS) ? [message('hints.fu.wait')] : []),
    ...(hasFu(score, 'closed-discard', 'self-draw') ? [message('hints.fu.win')] : []),
  ]
  return sources.length
    ? message('hints.fu.sources', { sources: { and: sources } })
    : message('hints.fu.none')
}

const SEVEN_PAIRS_FU = 25
const TENS = FU_STEPS.filter((fu) => fu !== SEVEN_PAIRS_FU)

/** An item that is missed, doubled or made up moves the total by a step or two. An unrounded sum would point to its ten. */
export const fuAround = (right: number, random: Random, count?: number): number[] =>
  around(right, [...nearestFirst(right, TENS), SEVEN_PAIRS_FU], random, { count })

export const fuChoices = ({ fu }: Score, random: Random): Choice<'fu'>[] =>
  fuAround(fu!.rounded, random).map((each) => ({
    answer: { fu: `${each}` },
    label: message('choices.fu', { fu: each }),
  }))
