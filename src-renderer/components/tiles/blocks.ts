/** How a hand parts into its blocks. */
import type { Arrangement, Group, Slot } from '@shared/mahjong/analysis'
import type { Piece } from '@shared/mahjong/hand'
import { isHonour, kindOf, rankOf, suitOf } from '@shared/mahjong/tiles'
import { t } from '@shared/text'

/** The words under a block. */
export interface BlockCaption {
  name: string
  /** What it earns, such as "4 fu". */
  worth?: string
}

/** The groups to part a hand into, with a caption for each. */
export interface Parting {
  groups: Group[]
  captions: (BlockCaption | undefined)[]
}

export interface Block {
  /** Indexes into the hand's pieces. */
  places: number[]
  caption?: BlockCaption
}

const heldIn = ({ slots }: Group): Slot[] => slots.filter(({ role }) => role !== 'missing')

function blockKind(group: Group) {
  const held = heldIn(group)
  if (group.shape === 'orphans') return 'orphans'
  if (held.length > 2) return group.shape === 'quad' ? 'quad' : 'set'
  if (held.length < 2) return undefined
  if (group.shape === 'pair') return 'pair'
  // With a joker, two tiles are many shapes at once.
  if (held.some(({ joker }) => joker)) return undefined
  const [low, high] = held.map(({ tile }) => rankOf(tile)) as [number, number]
  if (high - low !== 1) return high === low ? 'pair' : 'closed'
  return low === 1 || high === 9 ? 'edge' : 'twoSided'
}

/** Each group under the name of the block that its held tiles make. */
export const namedBlocks = ({ groups }: Arrangement): Parting => ({
  groups,
  captions: groups.map(blockKind).map((kind) => kind && { name: t(`blockNames.${kind}`) }),
})

function fills(piece: Piece, slot: Slot): boolean {
  if ('joker' in piece) return piece.joker === slot.joker
  return piece.gold ? slot.joker === 'any' : !slot.joker && kindOf(piece.tile) === kindOf(slot.tile)
}

const areNear = (a: Piece, b: Piece): boolean =>
  'tile' in a &&
  'tile' in b &&
  suitOf(a.tile) === suitOf(b.tile) &&
  Math.abs(rankOf(a.tile) - rankOf(b.tile)) <= (isHonour(a.tile) ? 0 : 2)

/**
 * The blocks of the concealed pieces, in the hand's order. Pieces that no group takes stay with their neighbours.
 * `winning` is the place of the tile that fills the `drawn` slot.
 */
export function blocksOf(pieces: Piece[], { groups, captions }: Parting, winning?: number): Block[] {
  const free = new Set([...pieces.keys()].filter((place) => place !== winning))
  function take(slot: Slot): number[] {
    if (slot.role === 'drawn' && winning !== undefined) return [winning]
    // A red five lies before the plain ones, so it is never the one left over.
    const place = [...free].find((each) => fills(pieces[each]!, slot))
    return place !== undefined && free.delete(place) ? [place] : []
  }
  function placesOf(group: Group): number[] {
    const places = group.meld ? [] : heldIn(group).flatMap(take)
    // Tiles of one kind need not change places.
    return group.shape === 'sequence' ? places : places.sort((a, b) => a - b)
  }
  const grouped = groups
    .map((group, index) => ({ places: placesOf(group), caption: captions[index] }))
    .filter(({ places }) => places.length)

  const spare: Block[] = []
  for (const place of free) {
    const last = spare.at(-1)?.places
    if (last && areNear(pieces[last.at(-1)!]!, pieces[place]!)) last.push(place)
    else spare.push({ places: [place] })
  }
  for (const block of spare) if (block.places.length > 1) block.caption = { name: t('blockNames.spare') }
  return [...grouped, ...spare].sort((a, b) => Math.min(...a.places) - Math.min(...b.places))
}
