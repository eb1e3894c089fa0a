/** The turns that are not worth asking, and what is discarded on them. */
import { heldPiece, type Position } from '@main/engine/position'
import { worthOf } from '@main/players/speed'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { pieceKey, type Piece } from '@shared/mahjong/hand'
import { MAX_OUTLOOK_SHANTEN } from '@shared/mahjong/outlook'
import { isOrphan, isRed } from '@shared/mahjong/tiles'
import { neighboursOf } from '../discard/isolation'

export const isLoneOrphan = (position: Position, row: DiscardRow): boolean =>
  'tile' in row.piece && isOrphan(row.piece.tile) && !neighboursOf(position, row)

/** Undefined where the turn is the player's to decide. */
export function plainDiscard(position: Position, table: DiscardRow[], drawn: Piece): DiscardRow | undefined {
  const { shanten } = table[0]!
  const worth = ({ piece }: DiscardRow): number => worthOf(position, heldPiece(position, piece))
  const widest = table
    .filter(({ best }) => best)
    .sort((a, b) => neighboursOf(position, a) - neighboursOf(position, b) || worth(a) - worth(b))
  // Only the player gives up a joker.
  if ('joker' in widest[0]!.piece) return undefined
  // Keeping a joker takes no skill, so only the ordinary tiles count.
  const offersAChoice = table.some((row) => 'tile' in row.piece && !row.best)
  // So far from ready the count is a poor guide, and the outlook cannot check it.
  if (!offersAChoice || shanten > MAX_OUTLOOK_SHANTEN) return widest[0]
  if (shanten === 0) return undefined

  const isUselessDraw = (row: DiscardRow): boolean =>
    'tile' in drawn && row.key === pieceKey(drawn) && !isRed(drawn.tile) && !neighboursOf(position, row)
  return widest.find((row) => isLoneOrphan(position, row) || isUselessDraw(row))
}
