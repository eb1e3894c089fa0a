/** The count of useful tiles is blind to yaku, the final wait and room to grow. The outlook checks its answer. */
import { discardTable } from '@main/engine/analyse'
import { outlookOf } from '@main/engine/outlook'
import { checkOutlook, withRulesFives, type Horizon } from '@main/engine/outlook/request'
import { heldPiece, withAllSeen, type Position } from '@main/engine/position'
import { SOUND_DRAWS, type Lead, type SoundDiscard } from '@shared/drills/discards'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { outlookKey, type Chances, type OutlookRow } from '@shared/mahjong/outlook'
import { tradeOf } from '../outlook/trade'

/** A discard beats another with this many times its chance to win, or its expected points. */
const MARGINS = { win: 1.03, expectedPoints: 1.1 }
const HORIZON: Horizon = { draws: SOUND_DRAWS, exchanges: 1 }
/** A player waits for this search, so it gets about a second. */
const MOST_WORK = 1_200_000
/** Further out, following every win to name its yaku takes too long. */
const MOST_TRACED_SHANTEN = 2

/** A question names no table, so it is judged for a non-dealer in an East round, with no dora. */
const atPlainTable = (position: Position): Position => ({
  ...withAllSeen(withRulesFives(position)),
  // The seat decides what a horse can be.
  seat: position.hand.jokers.includes('horse') ? position.seat : 'S',
  roundWind: 'E',
})

/** What `own` beats `other` on most clearly, if on anything. Two hands that cannot win are level. */
function leadOver(own: Chances, other: Chances): Lead | undefined {
  const excess = (on: Lead): number => (own[on] ? own[on] / (MARGINS[on] * other[on]!) : 0)
  const lead = excess('expectedPoints') > excess('win') ? 'expectedPoints' : 'win'
  return excess(lead) >= 1 ? lead : undefined
}

/** In the order of `rows`. Of two fives the plain one goes. Undefined beyond the outlook's reach. */
function study(position: Position, rows: DiscardRow[], exchanges: 0 | 1): OutlookRow[] | undefined {
  const only = rows.map(({ piece }) => outlookKey('tile' in piece ? heldPiece(position, piece) : piece))
  const outlook = outlookOf(position, { ...HORIZON, exchanges, only, mostWork: MOST_WORK })
  return outlook.ok ? only.map((key) => outlook.value.discards.find((row) => row.key === key)!) : undefined
}

/**
 * Whether the hand makes a fair question: each widest discard can win, and no other beats any of them. A hand that
 * the outlook does not cover passes, and one that it covers but cannot finish does not.
 */
export function isWidestSound(asked: Position): boolean {
  const position = atPlainTable(asked)
  if (checkOutlook(position, HORIZON)) return true
  const table = discardTable(position)
  const rows = study(position, table, HORIZON.exchanges)
  if (!rows) return false
  const others = rows.filter((_, at) => !table[at]!.best)
  return rows.every(
    (row, at) => !table[at]!.best || (row.win > 0 && !others.some((other) => leadOver(other, row))),
  )
}

/**
 * The widest discard that `own` beats. Where they tie on the count, a poor one such as a red five would let
 * anything pass, so none of them may be simply better than `own`.
 */
function beatenBy(own: OutlookRow, widest: OutlookRow[]): OutlookRow | undefined {
  if (widest.some((row) => leadOver(row, own) && !leadOver(own, row))) return undefined
  return widest.filter((row) => leadOver(own, row)).sort((a, b) => b.win - a.win)[0]
}

/** How the discard with this key of the table beats the widest, if it is not among them and does. */
export function soundDiscard(asked: Position, key: string): SoundDiscard | undefined {
  const position = atPlainTable(asked)
  const table = discardTable(position)
  const chosen = table.find((row) => row.key === key)!
  if (chosen.best) return undefined
  const rows = [chosen, ...table.filter((row) => row.best)]
  const quick = study(position, rows, 0)
  if (!quick) return undefined
  // A step back has used up the exchange, which can then only help the widest discards.
  if (chosen.shanten > table[0]!.shanten && !quick.some((row) => leadOver(quick[0]!, row))) return undefined

  const full = study(position, rows, HORIZON.exchanges)
  const [own, ...others] = (full ?? quick) as [OutlookRow, ...OutlookRow[]]
  const widest = beatenBy(own, others)
  if (!widest) return undefined
  const isTraced = full && own.expectedPoints !== null && own.shanten <= MOST_TRACED_SHANTEN
  const gains = isTraced ? tradeOf(position, HORIZON, own, widest).gains : []
  const lead = leadOver(own, widest)!
  // A yaku or a dora explains more points, and not more wins.
  return { own, widest, lead, gains: gains.filter((asset) => lead !== 'win' || !('id' in asset)) }
}
