/** A standing as a real table of the engine, to check what is said of it without tiles. */
import { finalResults } from '@main/engine/game/settle'
import { newTable } from '@main/engine/game/table'
import { shuffledWall } from '@main/engine/game/wall'
import { seededRandom } from '@main/engine/random'
import { variantOf, VARIANTS } from '@shared/mahjong/variant'

const walls = new Map(
  Object.values(VARIANTS).map((variant) => [variant, shuffledWall(variant, {}, seededRandom('last round'))]),
)

export const tableAt = ({ number, honba, sticks, scores, rules, game }) =>
  newTable(
    { variant: variantOf(rules), rules, game },
    { number, dealer: 0, honba, sticks, scores },
    walls.get(variantOf(rules)),
  )

export function wonOn(standing, from, payout) {
  const { seat, honba, sticks } = standing
  const winner = { seat, from, win: { honba, sticks }, score: { payout, yaku: [], yakuman: 0 } }
  return { ...tableAt(standing), phase: { name: 'over', winners: [winner], draw: null } }
}

/** A tie that is shared counts as the lower place. */
export function placeOn(table, seat): number {
  const results = finalResults(table)
  return results.filter(({ place }) => place <= results[seat].place).length
}
