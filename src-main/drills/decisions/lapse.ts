/** How a choice falls short of the coach's best, in the terms that a player can count at the table. */
import { compareProspects, discardTable } from '@main/engine/analyse'
import type { SeatView } from '@main/engine/game/view'
import { doraCount } from '@main/engine/riichi/dora'
import { lossOf } from '@main/players/coach/verdict'
import type { Decision } from '@main/players/player'
import type { Lapse } from '@shared/drills/decisions'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { isDiscard, type Advice, type Option } from '@shared/mahjong/coach'
import { pieceKey } from '@shared/mahjong/hand'
import { isHonour, kindOf, rankOf, suitOf, type Tile } from '@shared/mahjong/tiles'

/** A smaller gap between the risks of two tiles is no reason to choose either. */
export const SOME_RISK = 0.015
/** Two hands are about as wide, as valuable or as likely to win within this share. */
export const ABOUT = 0.9

/** The row of each discard in the count of useful tiles. */
export function rowsOf({ position }: SeatView): (option: Option) => DiscardRow {
  const table = discardTable(position)
  return ({ discard }) => table.find(({ key }) => key === pieceKey({ tile: discard! }))!
}

export const doraLost = ({ position }: SeatView, option: Option, best: Option): number =>
  doraCount(option.discard!, position.indicators) - doraCount(best.discard!, position.indicators)

/** The same honour, or tiles of one suit whose ranks lie within the gap. */
export const areNear = (a: Tile, b: Tile, gap: number): boolean =>
  suitOf(a) === suitOf(b) && Math.abs(rankOf(a) - rankOf(b)) <= (isHonour(a) ? 0 : gap)

/** What a discard's own risk costs on average. */
const exposure = ({ dangers }: Advice, { discard }: Option): number =>
  dangers.reduce((sum, { risks, cost }) => sum + risks[kindOf(discard!)]! * cost, 0)

/** The choice would be as wide as the best, or be nearer with twice its useful tiles, if the ponds and sets were empty. */
function seenTilesDecide(view: SeatView, best: Option, option: Option): boolean {
  const rowOf = rowsOf(view)
  const blindRowOf = rowsOf({ ...view, position: { ...view.position, seen: [], ownDiscards: [] } })
  const [{ left }, blind] = [rowOf(option), blindRowOf(option)]
  if (option.shanten < best.shanten) return left <= blind.left / 2
  return (
    option.shanten === best.shanten && left <= ABOUT * rowOf(best).left && blind.left >= blindRowOf(best).left
  )
}

function discardLapse(view: SeatView, advice: Advice, option: Option): Lapse {
  const best = advice.options[0]!
  const rowOf = rowsOf(view)
  const isSlower = compareProspects(rowOf(option), rowOf(best)) > 0
  const riskDecides = exposure(advice, option) - exposure(advice, best) >= lossOf(advice, option) / 3
  if (option.risk - best.risk >= SOME_RISK && riskDecides)
    return best.shanten > option.shanten ? 'push' : 'unsafe'
  if (best.risk - option.risk >= SOME_RISK && isSlower) return 'fold'
  if (option.type !== best.type && option.shanten === 0) return option.type === 'riichi' ? 'riichi' : 'quiet'
  if (seenTilesDecide(view, best, option)) return 'seen'
  if (option.shanten !== best.shanten) return isSlower ? 'step' : 'value'
  return rowOf(option).left <= ABOUT * rowOf(best).left ? 'narrow' : 'value'
}

/** For one of the advice's options that is not its best. */
export function lapseOf({ view }: Decision, advice: Advice, option: Option): Lapse {
  const best = advice.options[0]!
  if (view.offer) return option.type === 'pass' ? 'pass' : best.type === 'pass' ? 'call' : 'otherCall'
  if (option.type === 'abort' || best.type === 'abort') return option.type === 'abort' ? 'abort' : 'noAbort'
  if (!isDiscard(option) || !isDiscard(best)) return option.type === 'kan' ? 'quad' : 'noQuad'
  return discardLapse(view, advice, option)
}
