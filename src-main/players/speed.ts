/** A player who goes straight for a win: the widest discard, riichi as soon as it can, every North set aside, and no call or quad. */
import { widestDiscards } from '@main/engine/analyse'
import { PASS } from '@main/engine/game/actions'
import { playingPiece, valueKinds, type Position } from '@main/engine/position'
import type { Random } from '@main/engine/random'
import { doraCount } from '@main/engine/riichi/dora'
import { pieceKey, type Piece } from '@shared/mahjong/hand'
import { isHonour, rankOf } from '@shared/mahjong/tiles'
import type { Player } from './player'

/** People keep a dora over any other tile. */
const DORA_WORTH = 10

/**
 * How gladly people keep a tile, where the count of useful tiles does not decide. 3 to 7 beat 2 and 8, which beat
 * 1 and 9. Those beat an honour, and an honour with value beats one without.
 */
export function worthOf(position: Position, piece: Piece): number {
  if ('joker' in piece) return Number.MAX_SAFE_INTEGER
  const { tile } = piece
  const shape = isHonour(tile)
    ? Number(valueKinds(position).includes(tile))
    : 1 + Math.min(rankOf(tile), 10 - rankOf(tile), 3)
  return DORA_WORTH * doraCount(tile, position.indicators, position.variant) + shape
}

/** The best discards of all may not be among these, as after a call. */
function widestOf<Discard extends { piece: Piece }>(position: Position, discards: Discard[]): Discard[] {
  const keys = discards.map(({ piece }) => pieceKey(playingPiece(position, piece)))
  const widest = widestDiscards(position, (piece) => keys.includes(pieceKey(piece))).map(pieceKey)
  return discards.filter((_, index) => widest.includes(keys[index]!))
}

/** `random` settles only the ties that nothing else does. */
export const speedPlayer = (random: Random): Player => ({
  choose({ position, offer }, actions) {
    const win = actions.find(({ type }) => type === 'win')
    if (win || offer) return win ?? PASS
    const north = actions.find(({ type }) => type === 'north')
    if (north) return north
    const discards = actions.filter((action) => action.type === 'discard')
    const riichi = discards.filter((action) => action.riichi)
    const widest = widestOf(position, riichi.length ? riichi : discards)
    const worths = widest.map(({ piece }) => worthOf(position, piece))
    const least = Math.min(...worths)
    return random.pick(widest.filter((_, index) => worths[index] === least))
  },
})
