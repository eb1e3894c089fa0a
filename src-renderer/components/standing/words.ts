/** The sums of a table, and the rules that they turn on, in words. */
import { SEATS, seatAfter } from '@shared/mahjong/game'
import type { Standing } from '@shared/mahjong/standing'
import { say, t } from '@shared/text'
import { message, type Message } from '@shared/text/message'
import { roundTitle, windName } from '@shared/text/names'

export const signedText = (points: number): string =>
  t('standing.signed', { sign: Math.sign(points) + 1, points: Math.abs(points) })

/** In thousands, as results are written. */
export const resultText = (points: number): string =>
  t('standing.result', { sign: Math.sign(points) + 1, thousands: (Math.abs(points) / 1000).toFixed(1) })

export const factsOf = ({ number, honba, sticks }: Standing): string[] => [
  say(roundTitle({ number, honba: 0 })),
  ...(honba ? [t('winTable.honba', { honba })] : []),
  ...(sticks ? [t('standing.sticks', { sticks })] : []),
]

export function tieRule({ number, game }: Standing): Message {
  const order = SEATS.map((steps) => windName(seatAfter(SEATS.length - (number % SEATS.length), steps)))
  return message('gameRuleTexts.ties', { shares: game.sharesTies, order: { and: order } })
}
