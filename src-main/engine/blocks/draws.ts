/** What a block would take by itself, whatever else the hand holds. */
import type { Block } from '@shared/mahjong/blocks'
import { isHonour, KINDS, suitOf, type Kind } from '@shared/mahjong/tiles'
import { partingOfFew, stepsIn } from './part'

/** What a hand lacks besides sets. */
export interface Wants {
  block: boolean
  pair: boolean
}

export const lessOne = (tiles: Kind[], kind: Kind): Kind[] => tiles.toSpliced(tiles.indexOf(kind), 1)

export const areNear = (a: Kind, b: Kind): boolean =>
  suitOf(a) === suitOf(b) && Math.abs(a - b) <= (isHonour(a) ? 0 : 2)

/** The draws that finish a set among the tiles, or give the hand what else it wants. */
export function drawsOf(tiles: Kind[], wants: Wants): Kind[] {
  const now = partingOfFew(tiles)
  return KINDS.filter((kind) => {
    if (!tiles.some((tile) => areNear(tile, kind))) return false
    const drawn = [...tiles, kind]
    const then = partingOfFew(drawn)
    if (then.sets > now.sets || (wants.block && stepsIn(then) > stepsIn(now))) return true
    const pairs = drawn.filter((tile, at) => drawn.indexOf(tile) < at)
    return (
      wants.pair && pairs.some((pair) => partingOfFew(lessOne(lessOne(drawn, pair), pair)).sets === now.sets)
    )
  })
}

/** The draws that a block would lose with one of its tiles. */
export function jobOf({ tiles }: Block, kind: Kind, wants: Wants): Kind[] {
  const left = drawsOf(lessOne(tiles, kind), wants)
  return drawsOf(tiles, wants).filter((draw) => !left.includes(draw))
}
