/** What the score board says of each player. */
import type { Claim, NeedsQuestion, SettleQuestion } from '@shared/drills/scores'
import { seatsIn, type Seat } from '@shared/mahjong/game'
import { t } from '@shared/text'
import { message, type Message } from '@shared/text/message'

const FIRST_LIMIT = 5

function valueOf(claim: Claim): Message {
  if (!('han' in claim)) return message(`yaku.${claim.yakuman}.name`)
  return claim.han < FIRST_LIMIT ? message('standing.value', claim) : message('mahjong.han', claim)
}

function endingOf({ ending }: SettleQuestion, seat: Seat): string[] {
  if ('ready' in ending) return [t(`standing.badges.${ending.ready.includes(seat) ? 'ready' : 'notReady'}`)]
  const claim = ending.claims.find((each) => each.seat === seat)
  if (claim)
    return [t(`standing.badges.${ending.from === seat ? 'draws' : 'wins'}`, { value: valueOf(claim) })]
  const fed = ending.claims.some((each) => 'fedBy' in each && each.fedBy === seat)
  return [
    ...(ending.from === seat ? [t('standing.badges.dealsIn')] : []),
    ...(fed ? [t('standing.badges.fed')] : []),
  ]
}

export const endingBadges = (question: SettleQuestion): string[][] =>
  seatsIn(question.scores).map((seat) => [
    ...endingOf(question, seat),
    ...(question.riichi.includes(seat) ? [t('standing.badges.riichi')] : []),
  ])

export const rivalBadges = ({ rival, place, scores }: NeedsQuestion): string[][] =>
  seatsIn(scores).map((seat) => (seat === rival ? [t('standing.place', { place })] : []))
