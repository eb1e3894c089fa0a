/** Clues that the hints of several drills share. */
import type { Group } from '@shared/mahjong/analysis'
import type { Piece } from '@shared/mahjong/hand'
import { KIND_COUNT, kindOf } from '@shared/mahjong/tiles'
import { message, type Message, type Param } from '@shared/text/message'

const RIVALS = 2

const placeOf = (piece: Piece): number => ('tile' in piece ? kindOf(piece.tile) : KIND_COUNT)

/** The first row's tile among its nearest rivals, in the order of the hand. Nothing where all discards tie. */
export function shortlist(table: { piece: Piece; best: boolean }[]): Message[] {
  const rivals = table.filter(({ best }) => !best).slice(0, RIVALS)
  const pieces = [table[0]!, ...rivals].map(({ piece }) => piece).sort((a, b) => placeOf(a) - placeOf(b))
  return rivals.length ? [message('hints.shortlist', { tiles: { or: pieces } })] : []
}

/** The sets that lie whole among the concealed tiles. */
export const finishedSets = (groups: Group[]): Group[] =>
  groups.filter(
    ({ shape, slots, meld }) =>
      !meld && shape !== 'pair' && slots.every(({ role, joker }) => !role && !joker),
  )

export const shapesOf = (groups: Group[]): Param => ({
  and: groups.map(({ slots }) => ({ shape: slots.map(({ tile }) => tile) })),
})
