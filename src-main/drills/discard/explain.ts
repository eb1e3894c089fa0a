/** Why one discard keeps more than another. */
import { arrange } from '@main/engine/arrange'
import { compareDiscards } from '@main/engine/blocks'
import { missingOfFormWithJokers } from '@main/engine/jokers/distance'
import { searchOf } from '@main/engine/jokers/search'
import { afterDraw, countJokers, without, type Position } from '@main/engine/position'
import type { DiscardExplanation, ShapeDraws } from '@shared/drills/discards'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { RULE_OF_CAUSE } from '@shared/mahjong/blocks'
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

type Compared = Pick<DiscardExplanation, 'best' | 'inBlocks'>

/** Of several best discards, the first that a rule speaks for. */
export function bestAgainst(position: Position, bests: DiscardRow[], rival: DiscardRow | null): Compared {
  if (countJokers(position)) return { best: bests[0]!, inBlocks: null }
  let first: Compared | undefined
  for (const best of bests) {
    const inBlocks = compareDiscards(position, best, rival)
    if (inBlocks.cause) return { best, inBlocks }
    first ??= { best, inBlocks }
  }
  return first!
}

export const runnerUpIn = (table: DiscardRow[]): DiscardRow | null => table.find((row) => !row.best) ?? null

export function explainDiscard(
  position: Position,
  table: DiscardRow[],
  chosen: DiscardRow,
): DiscardExplanation {
  const rival = chosen.best ? runnerUpIn(table) : chosen
  const { best, inBlocks } = bestAgainst(
    position,
    chosen.best ? [chosen] : table.filter((row) => row.best),
    rival,
  )
  const comparable = rival?.shanten === best.shanten
  return {
    table,
    chosen,
    best,
    rival,
    onlyBest: comparable ? drawsOnlyOf(position, best, rival) : [],
    onlyRival: comparable ? drawsOnlyOf(position, rival, best) : [],
    form: nearestForm(without(position, best.piece)),
    inBlocks,
    rule: inBlocks?.cause ? RULE_OF_CAUSE[inBlocks.cause.id] : null,
  }
}
