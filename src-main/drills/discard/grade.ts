import { discardTable } from '@main/engine/analyse'
import { playingPiece, withGoldShown, type Position } from '@main/engine/position'
import type { DiscardAnswer, DiscardExplanation } from '@shared/drills/discards'
import type { Grade } from '@shared/drills/spec'
import type { Prospect } from '@shared/mahjong/analysis'
import { pieceKey, piecesOf } from '@shared/mahjong/hand'
import { fail, ok, type Result } from '@shared/result'
import { explainDiscard } from './explain'
import { soundDiscard } from './soundness'

/** A discard that keeps this share of the best one's useful tiles is close. */
const CLOSE = 0.85

export function gradeRow(chosen: Prospect & { best: boolean }, best: Prospect): Grade {
  if (chosen.best) return { verdict: 'best', cost: 0 }
  if (chosen.shanten > best.shanten) return { verdict: 'blunder', cost: 1 }
  const share = chosen.left / best.left
  return { verdict: share >= CLOSE ? 'close' : 'mistake', cost: 1 - share }
}

export function gradeDiscard(
  position: Position,
  { discard }: DiscardAnswer,
): Result<Grade & { explanation: DiscardExplanation }> {
  // A gold tile and an any-tile joker share one row, which shows the joker only if that was thrown.
  const thrown = piecesOf(position.hand).find((piece) => pieceKey(piece) === discard)
  const key = thrown ? pieceKey(playingPiece(position, thrown)) : discard
  const table = discardTable(position).map((row) =>
    thrown && row.key === discard ? row : withGoldShown(position, row),
  )
  const chosen = table.find((row) => row.key === key)
  if (!chosen) return fail('bad-answer', 'answerFaults.notHeld', { key: discard })

  const explanation = explainDiscard(position, table, chosen)
  const sound = soundDiscard(position, key)
  if (sound) return ok({ verdict: 'best', cost: 0, explanation: { ...explanation, sound } })
  return ok({ ...gradeRow(chosen, explanation.best), explanation })
}
