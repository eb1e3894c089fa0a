import { discardTable } from '@main/engine/analyse'
import { outlookFor } from '@main/engine/outlook'
import { readPosition } from '@main/engine/read-position'
import { positionFields } from '@shared/mahjong/position'
import { unwrap } from '@shared/result'

/**
 * The narrower discards of a question that beat a widest one, by a plain `outlook` request. Undefined where the
 * outlook does not cover the hand.
 */
export function discardsBeatingTheAnswer(body): string[] | undefined {
  const outlook = outlookFor({
    ...positionFields(body),
    seat: body.seat ?? 'S',
    round: 'E',
    draws: 10,
    exchanges: 1,
  })
  if (!outlook.ok) return undefined
  const widest = discardTable(unwrap(readPosition(body))).flatMap(({ key, best }) => (best ? key : []))
  const all = outlook.value.discards
  // Nobody throws the red one of two fives.
  const rows = all
    .filter(({ key }) => !(key[0] === '0' && all.some((row) => row.key === `5${key[1]}`)))
    .map((row) => ({ ...row, key: row.key.replace(/^0/, '5') }))
  const beats = (own, other) =>
    own.win > 0 &&
    (own.win >= 1.03 * other.win || (own.expectedPoints && own.expectedPoints >= 1.1 * other.expectedPoints))
  const answers = rows.filter(({ key }) => widest.includes(key))
  return rows
    .filter((row) => !widest.includes(row.key) && answers.some((answer) => beats(row, answer)))
    .map(({ key }) => key)
}
