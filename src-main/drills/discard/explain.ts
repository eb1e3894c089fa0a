/** Why one discard keeps more than another. */
import { arrange } from '@main/engine/arrange'
import { missingOfFormWithJokers } from '@main/engine/jokers/distance'
import { searchOf } from '@main/engine/jokers/search'
import { afterDraw, countJokers, without, type Position } from '@main/engine/position'
import type { DiscardExplanation, ShapeDraws } from '@shared/drills/discards'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { FORMS, type Form } from '@shared/mahjong/variant'
import { heldIn } from '../kit/features'

/** `arrange` says the same, but leaves jokers out. */
function nearestForm(position: Position): Form {
  const search = searchOf(position)
  const missing = FORMS.map((form) => missingOfFormWithJokers(search, form) ?? Infinity)
  return FORMS[missing.indexOf(Math.min(...missing))]!
}

/** The draws that `row` keeps and `other` does not, by the shape that they would join. */
function drawsOnlyOf(position: Position, row: DiscardRow, other: DiscardRow): ShapeDraws[] {
  const kept = without(position, row.piece)
  const byShape = new Map<string, ShapeDraws>()
  for (const draw of row.accepts) {
    if (other.accepts.some(({ kind }) => kind === draw.kind)) continue
    const laidOut = countJokers(kept) ? undefined : arrange(kept, draw.kind)
    const form = laidOut?.form ?? nearestForm(afterDraw(kept, draw.kind))
    const group = laidOut?.groups.find(({ slots }) => slots.some((slot) => slot.role === 'drawn'))
    const shape = group && group.shape !== 'orphans' ? heldIn(group) : []
    const key = `${form} ${shape.join()}`
    const entry = byShape.get(key) ?? { shape, form, draws: [] }
    entry.draws.push(draw)
    byShape.set(key, entry)
  }
  return [...byShape.values()]
}

export function explainDiscard(
  position: Position,
  table: DiscardRow[],
  chosen: DiscardRow,
): DiscardExplanation {
  const best = chosen.best ? chosen : table[0]!
  const rival = chosen.best ? (table.find((row) => !row.best) ?? null) : chosen
  const comparable = rival?.shanten === best.shanten
  const kept = without(position, best.piece)
  const blocks = countJokers(position) ? null : arrange(kept)
  return {
    table,
    chosen,
    best,
    rival,
    onlyBest: comparable ? drawsOnlyOf(position, best, rival) : [],
    onlyRival: comparable ? drawsOnlyOf(position, rival, best) : [],
    form: blocks?.form ?? nearestForm(kept),
    blocks,
  }
}
