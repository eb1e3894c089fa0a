/** Parts a hand's concealed tiles into named blocks, as a player would see them. */
import type { Block, BlockShape } from '@shared/mahjong/blocks'
import { isHonour, rankOf, type Kind } from '@shared/mahjong/tiles'

/** What some tiles hold. `partials` are the blocks that lack a tile, and they include the pairs. */
export interface Makeup {
  sets: number
  partials: number
  pairs: number
}

export interface Parting extends Makeup {
  blocks: Block[]
  /** Higher is what a player would see first. */
  plainness: number
}

interface Pattern extends Makeup {
  shape: BlockShape
  /** Each tile's distance from the lowest. */
  steps: number[]
  plainness: number
}

const pattern = (shape: BlockShape, ranks: string, plainness: number, sets = 0, partials = 0, pairs = 0) => ({
  shape,
  steps: [...ranks].map((rank) => Number(rank) - 1),
  plainness,
  sets,
  partials,
  pairs,
})

const PATTERNS: Pattern[] = [
  pattern('set', '111', 102, 1),
  pattern('set', '123', 100, 1),
  pattern('pair', '11', 34, 0, 1, 1),
  pattern('twoSided', '12', 38, 0, 1),
  pattern('closed', '13', 30, 0, 1),
  pattern('twoSidedWithPair', '112', 48, 0, 1, 1),
  pattern('twoSidedWithPair', '122', 48, 0, 1, 1),
  pattern('closedWithPair', '113', 42, 0, 1, 1),
  pattern('closedWithPair', '133', 42, 0, 1, 1),
  pattern('doubleClosed', '135', 41, 0, 1),
  pattern('threeSided', '12345', 142, 1, 1),
  pattern('longDoubleClosed', '134568', 141, 1, 1),
  pattern('fourInARow', '1234', 106, 1),
  pattern('bulge', '1223', 106, 1),
  pattern('doubledEnd', '1123', 103, 1),
  pattern('doubledEnd', '1233', 103, 1),
  pattern('tripletAndNeighbour', '1112', 105, 1),
  pattern('tripletAndNeighbour', '1222', 105, 1),
  pattern('loose', '1', 0),
]

/** A shape that touches a 1 or a 9 has one side fewer. */
function atTheEdge(pattern: Pattern): Pattern | undefined {
  if (pattern.shape === 'twoSided') return { ...pattern, shape: 'edge', plainness: 26 }
  if (pattern.shape === 'twoSidedWithPair') return { ...pattern, shape: 'edgeWithPair', plainness: 40 }
  return pattern.shape === 'threeSided' ? undefined : pattern
}

/** The patterns that can start on each rank, with the honours as rank 0. */
const PATTERNS_FROM = Array.from({ length: 10 }, (_, rank) =>
  PATTERNS.flatMap((each) => {
    const span = each.steps.at(-1)!
    if (rank ? rank + span > 9 : span > 0) return []
    return (rank === 1 || rank + span === 9 ? atTheEdge(each) : each) ?? []
  }),
)

const NOTHING: Parting = { blocks: [], sets: 0, partials: 0, pairs: 0, plainness: 0 }

const joined = (a: Parting, b: Parting): Parting => ({
  blocks: [...a.blocks, ...b.blocks],
  sets: a.sets + b.sets,
  partials: a.partials + b.partials,
  pairs: a.pairs + b.pairs,
  plainness: a.plainness + b.plainness,
})

/** A set is two steps towards a win, and a partial set is one. */
export const stepsIn = ({ sets, partials }: Makeup): number => 2 * sets + partials

/** How many ways of the same makeup are worth a look. */
const WAYS_KEPT = 3

const tilesByBlock = ({ blocks }: Parting): string =>
  blocks
    .map(({ tiles }) => tiles.join())
    .sort()
    .join(' ')

/** The plainest few of each makeup. One step is sometimes worth giving up for a pair or a set, and two never are. */
function worthKeeping(partings: Parting[]): Parting[] {
  const most = Math.max(...partings.map(stepsIn))
  const byMakeup = new Map<number, Parting[]>()
  for (const parting of partings.sort((a, b) => b.plainness - a.plainness)) {
    const makeup = parting.sets * 100 + parting.partials * 2 + Math.sign(parting.pairs)
    const ways = byMakeup.get(makeup) ?? []
    if (ways.length === WAYS_KEPT || stepsIn(parting) < most - 1) continue
    const isSame = (way: Parting): boolean =>
      way.plainness === parting.plainness && tilesByBlock(way) === tilesByBlock(parting)
    if (!ways.some(isSame)) byMakeup.set(makeup, [...ways, parting])
  }
  return [...byMakeup.values()].flat()
}

function takeFrom(tiles: Kind[], taken: Kind[]): Kind[] | undefined {
  const rest = [...tiles]
  for (const kind of taken) {
    const at = rest.indexOf(kind)
    if (at < 0) return undefined
    rest.splice(at, 1)
  }
  return rest
}

/** The ways to part sorted tiles. */
function waysToPart(tiles: Kind[], known = new Map<string, Parting[]>()): Parting[] {
  const lowest = tiles[0]
  if (lowest === undefined) return [NOTHING]
  const key = tiles.join()
  let ways = known.get(key)
  if (!ways) {
    const patterns = PATTERNS_FROM[isHonour(lowest) ? 0 : rankOf(lowest)]!
    ways = worthKeeping(
      patterns.flatMap(({ shape, steps, ...makeup }) => {
        const block = { shape, tiles: steps.map((step) => lowest + step) }
        const rest = takeFrom(tiles, block.tiles)
        return rest ? waysToPart(rest, known).map((way) => joined({ ...makeup, blocks: [block] }, way)) : []
      }),
    )
    known.set(key, ways)
  }
  return ways
}

/** The steps that count in a hand of so many blocks. One of them must be the pair. */
export function stepsThatCount({ sets, partials, pairs }: Makeup, needed: number): number {
  return 2 * sets + Math.min(partials, needed - sets - (pairs ? 0 : 1))
}

/** A player looks for a pair before all else that is unfinished, and sees 3446 as 344 and 6 sooner than as 34 and 46. */
function plainnessOfWhole({ blocks, pairs, plainness }: Parting): number {
  const twos = blocks.map(({ tiles }) => tiles).filter((tiles) => tiles.length === 2)
  const splitPairs = twos.filter(([, high]) => twos.some(([low, other]) => low === high && other !== high))
  return plainness + (pairs ? 40 : 0) - 22 * splitPairs.length
}

/** The partings that bring the tiles nearest to `needed` blocks, the plainest first. */
export function partingsOf(tiles: Kind[], needed: number): Parting[] {
  const ways = waysToPart(tiles.toSorted((a, b) => a - b))
  const most = Math.max(...ways.map((way) => stepsThatCount(way, needed)))
  return ways
    .filter((way) => stepsThatCount(way, needed) === most)
    .map((way) => ({ ...way, plainness: plainnessOfWhole(way) }))
    .sort((a, b) => b.plainness - a.plainness)
}

const plainest = new Map<string, Parting>()

/** The plainest parting of one block's tiles, perhaps with a tile more or less. There are few, so all are kept. */
export function partingOfFew(tiles: Kind[]): Parting {
  const sorted = tiles.toSorted((a, b) => a - b)
  const key = sorted.join()
  let parting = plainest.get(key)
  if (!parting) {
    parting = waysToPart(sorted).toSorted((a, b) => stepsIn(b) - stepsIn(a) || b.plainness - a.plainness)[0]!
    plainest.set(key, parting)
  }
  return parting
}
