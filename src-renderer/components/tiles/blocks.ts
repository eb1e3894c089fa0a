/** How a hand parts into its blocks. */
import type { Arrangement, Group, Slot } from '@shared/mahjong/analysis'
import type { Block } from '@shared/mahjong/blocks'
import type { Meld, Piece } from '@shared/mahjong/hand'
import { isHonour, kindOf, rankOf, suitOf, type Tile } from '@shared/mahjong/tiles'
import { t } from '@shared/text'

/** The words under a block. */
export interface BlockCaption {
  name: string
  /** What it earns, such as "4 fu". */
  worth?: string
}

type Gathered = Pick<Group, 'slots' | 'meld'> & Partial<Group>

/** The groups to part a hand into, with a caption for each. */
export interface Parting {
  groups: Gathered[]
  captions: (BlockCaption | undefined)[]
}

export interface BlockInHand {
  /** Indexes into the hand's pieces. */
  places: number[]
  caption?: BlockCaption
}

const heldIn = ({ slots }: Gathered): Slot[] => slots.filter(({ role }) => role !== 'missing')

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

/** The blocks that the engine has named, and the hand's called sets. */
export function partingOf(blocks: Block[], melds: Meld[]): Parting {
  const slotsOf = (tiles: Tile[]): Slot[] => tiles.map((tile) => ({ tile }))
  return {
    groups: [
      ...blocks.map(({ tiles }) => ({ slots: slotsOf(tiles) })),
      ...melds.map(({ tiles }) => ({ slots: slotsOf(tiles), meld: 'open' as const })),
    ],
    captions: [
      ...blocks.map(({ shape }) => shape),
      ...melds.map(({ shape }) => (shape === 'quad' ? shape : 'set')),
    ].map((shape) => ({ name: t(`blockNames.${shape}`) })),
  }
}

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
export function blocksOf(pieces: Piece[], { groups, captions }: Parting, winning?: number): BlockInHand[] {
  const free = new Set([...pieces.keys()].filter((place) => place !== winning))
  function take(slot: Slot): number[] {
    if (slot.role === 'drawn' && winning !== undefined) return [winning]
    // A red five lies before the plain ones, so it is never the one left over.
    const place = [...free].find((each) => fills(pieces[each]!, slot))
    return place !== undefined && free.delete(place) ? [place] : []
  }
  function placesOf(group: Gathered): number[] {
    const places = group.meld ? [] : heldIn(group).flatMap(take)
    // Tiles of one kind need not change places.
    return !group.shape || group.shape === 'sequence' ? places : places.sort((a, b) => a - b)
  }
  const grouped = groups
    .map((group, index) => ({ places: placesOf(group), caption: captions[index] }))
    .filter(({ places }) => places.length)

  const spare: BlockInHand[] = []
  for (const place of free) {
    const last = spare.at(-1)?.places
    if (last && areNear(pieces[last.at(-1)!]!, pieces[place]!)) last.push(place)
    else spare.push({ places: [place] })
  }
  for (const block of spare) if (block.places.length > 1) block.caption = { name: t('blockNames.spare') }
  return [...grouped, ...spare].sort((a, b) => Math.min(...a.places) - Math.min(...b.places))
}
