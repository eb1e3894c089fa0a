import { discardTable } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import type { Position } from '@main/engine/position'
import type { DiscardRow, Prospect } from '@shared/analysis'
import type { DiscardAnswer, DiscardExplanation, ShapeDraws } from '@shared/drills/discard'
import type { Grade } from '@shared/drills/spec'
import { withoutPiece, type Hand } from '@shared/hand'
import { fail, ok, type Result } from '@shared/result'
import { heldIn } from '../common/features'

/** A discard that keeps this share of the best one's useful tiles is close. */
const CLOSE = 0.85

export function gradeRow(chosen: Prospect & { best: boolean }, best: Prospect): Grade {
  if (chosen.best) return { verdict: 'best', cost: 0 }
  if (chosen.shanten > best.shanten) return { verdict: 'blunder', cost: 1 }
  const share = chosen.left / best.left
  return { verdict: share >= CLOSE ? 'close' : 'mistake', cost: 1 - share }
}

/** The draws that `row` keeps and `other` does not, by the shape that they would join. */
function drawsOnlyOf(hand: Hand, row: DiscardRow, other: DiscardRow): ShapeDraws[] {
  const kept = withoutPiece(hand, row.piece)
  const byShape = new Map<string, ShapeDraws>()
  for (const draw of row.accepts) {
    if (other.accepts.some(({ kind }) => kind === draw.kind)) continue
    const groups = kept.jokers.length ? [] : arrange(kept, draw.kind).groups
    const group = groups.find(({ slots }) => slots.some((slot) => slot.role === 'drawn'))
    const shape = group && group.shape !== 'orphans' ? heldIn(group) : []
    const entry = byShape.get(shape.join()) ?? { shape, draws: [] }
    entry.draws.push(draw)
    byShape.set(shape.join(), entry)
  }
  return [...byShape.values()]
}

export function gradeDiscard(
  position: Position,
  { discard }: DiscardAnswer,
): Result<Grade & { explanation: DiscardExplanation }> {
  const { hand } = position
  const table = discardTable(position)
  const chosen = table.find((row) => row.key === discard)
  if (!chosen) return fail('bad-answer', `The hand has no ${discard} to discard.`)

  const best = chosen.best ? chosen : table[0]!
  const rival = chosen.best ? (table.find((row) => !row.best) ?? null) : chosen
  const comparable = rival?.shanten === best.shanten
  const explanation: DiscardExplanation = {
    table,
    chosen,
    best,
    rival,
    onlyBest: comparable ? drawsOnlyOf(hand, best, rival) : [],
    onlyRival: comparable ? drawsOnlyOf(hand, rival, best) : [],
    blocks: hand.jokers.length ? null : arrange(withoutPiece(hand, best.piece)),
  }
  return ok({ ...gradeRow(chosen, best), explanation })
}
