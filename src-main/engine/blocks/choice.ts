/** What each of two discards does to a hand's blocks. */
import type { Block, BlockShape } from '@shared/mahjong/blocks'
import type { Kind } from '@shared/mahjong/tiles'
import { canAccept, type Position } from '../position'
import { jobOf, lessOne, type Wants } from './draws'
import { partingOfFew, stepsThatCount, type Makeup, type Parting } from './part'

/** A tile's place in a parting. */
export interface Place {
  tile: Kind
  block: Block
  /**
   * `loose`: in no block, though it may touch a set. `spare`: its block is still one without it. `member`: its block
   * is not. `bound`: the hand can lose it only by being parted in another way.
   */
  role: 'loose' | 'spare' | 'member' | 'bound'
  breaksPair: boolean
  /** The draws that its block would lose with it, whatever else the hand holds. */
  job: Kind[]
  /** What the hand holds without it. */
  rest: Makeup
}

/** The choice between two discards, in one parting of the hand. */
export interface Choice {
  parting: Parting
  /** How many blocks the hand has, called sets included, and how many more that is than it needs. */
  blockCount: number
  surplus: number
  wants: Wants
  /** The better discard, and the other one, which the better discard keeps. */
  cut: Place
  kept: Place
}

const HOLDS_A_LOOSE_TILE: BlockShape[] = ['loose', 'fourInARow', 'bulge', 'doubledEnd', 'tripletAndNeighbour']
const ROLES: Place['role'][] = ['loose', 'spare', 'member', 'bound']

export const holdsALooseTile = ({ shape }: Block): boolean => HOLDS_A_LOOSE_TILE.includes(shape)

const countBlocks = ({ sets, partials }: Makeup): number => sets + partials

/** The sets and the pair that the concealed tiles must make. */
export const blocksNeeded = ({ hand }: Position): number => Math.floor(hand.tiles.length / 3) + 1

/** Of several copies, the one that the hand can best do without. */
function placeOf(position: Position, tile: Kind, parting: Parting, wants: Wants): Place {
  const needed = blocksNeeded(position)
  const places = parting.blocks
    .filter(({ tiles }) => tiles.includes(tile))
    .map((block): Place => {
      const before = partingOfFew(block.tiles)
      const after = partingOfFew(lessOne(block.tiles, tile))
      const change = (of: keyof Makeup): number => parting[of] - before[of] + after[of]
      const rest = { sets: change('sets'), partials: change('partials'), pairs: change('pairs') }
      let role: Place['role'] = countBlocks(after) < countBlocks(before) ? 'member' : 'spare'
      if (holdsALooseTile(block)) role = 'loose'
      if (after.sets < before.sets || stepsThatCount(rest, needed) < stepsThatCount(parting, needed))
        role = 'bound'
      return {
        tile,
        block,
        role,
        breaksPair: after.pairs < before.pairs,
        job: jobOf(block, tile, wants).filter((kind) => canAccept(position, kind)),
        rest,
      }
    })
  return places.sort(
    (a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || a.job.length - b.job.length,
  )[0]!
}

export function choiceIn(position: Position, parting: Parting, cut: Kind, kept: Kind): Choice {
  const surplus = countBlocks(parting) - blocksNeeded(position)
  // The block that a hand without a pair lacks is the pair, which any tile can become.
  const wants = { block: surplus < (parting.pairs ? 0 : -1), pair: !parting.pairs }
  return {
    parting,
    blockCount: position.variant.sets + 1 + surplus,
    surplus,
    wants,
    cut: placeOf(position, cut, parting, wants),
    kept: placeOf(position, kept, parting, wants),
  }
}
