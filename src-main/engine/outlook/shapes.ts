/** What one more draw can do for the hand that a discard leaves. */
import type { DiscardRow, Prospect } from '@shared/analysis'
import { withoutPiece, withTile, type Piece } from '@shared/hand'
import { POOR_WAIT, type OutlookRow, type Widening } from '@shared/outlook'
import { kindOf, KINDS, type Kind } from '@shared/tiles'
import { discardTable } from '../analyse'
import { unseenCopies, type Position } from '../position'
import type { OutlookPosition } from './position'

const afterDiscard = (position: Position, piece: Piece): Position => ({
  ...position,
  hand: withoutPiece(position.hand, piece),
  seen: 'tile' in piece ? [...position.seen, piece.tile] : position.seen,
})

const widestAfter = (waiting: Position, kind: Kind): DiscardRow =>
  discardTable({ ...waiting, hand: withTile(waiting.hand, kind) })[0]!

function goodWaitShare(waiting: Position, { accepts, left }: Prospect): number {
  const good = accepts.filter((draw) => draw.left > 0 && widestAfter(waiting, draw.kind).left > POOR_WAIT)
  return left && good.reduce((sum, draw) => sum + draw.left, 0) / left
}

function wideningDraws(waiting: Position, { accepts, left }: Prospect): Widening[] {
  const unseen = unseenCopies(waiting)
  return KINDS.filter((kind) => unseen[kind] && !accepts.some((draw) => draw.kind === kind))
    .map((kind) => ({ kind, left: unseen[kind]!, to: widestAfter(waiting, kind).left }))
    .filter(({ to }) => to > left)
    .sort((a, b) => b.to - a.to)
}

export function shapeAfter(
  position: OutlookPosition,
  row: DiscardRow,
  stepsBack: boolean,
): Pick<OutlookRow, 'goodWaitShare' | 'widening' | 'furiten'> {
  const waiting = afterDiscard(position, row.piece)
  const discarded = position.ownDiscards.map(kindOf)
  if (row.shanten === 0 && 'tile' in row.piece) discarded.push(row.piece.tile)
  return {
    goodWaitShare: row.shanten === 1 ? goodWaitShare(waiting, row) : null,
    widening: stepsBack ? [] : wideningDraws(waiting, row),
    furiten: row.accepts.map(({ kind }) => kind).filter((kind) => discarded.includes(kind)),
  }
}
