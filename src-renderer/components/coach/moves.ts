/** Between a move and the tiles of the hand. */
import { isDiscard, type NamedMove } from '@shared/mahjong/coach'
import type { Piece } from '@shared/mahjong/hand'
import { outlookKey } from '@shared/mahjong/outlook'
import { t } from '@shared/text'
import type { Label } from '../tiles/marks'

type Move = Pick<NamedMove, 'type' | 'tiles'>

/** The exact key of discarding that piece. */
export const discardKey = (piece: Piece, declares: boolean): string =>
  `${declares ? 'riichi ' : ''}${outlookKey(piece)}`

/** Marks the tile that was discarded, and the best one. */
export function moveLabels(yours?: Move, best?: Move): Record<string, Label> {
  const labelled = (move: Move | undefined, mark: 'yours' | 'best'): Record<string, Label> =>
    move && isDiscard(move)
      ? { [outlookKey({ tile: move.tiles[0]! })]: { mark, caption: t(`tileCaptions.${mark}`) } }
      : {}
  return { ...labelled(yours, 'yours'), ...labelled(best, 'best') }
}
