/** The waiting shapes that have a name, and the tiles that each wins on. */
import type { PlainPattern, WaitPattern } from '@shared/drills/hands'
import { isHonour, kindAt, rankOf, suitOf, type Kind } from '@shared/mahjong/tiles'

/** Written in ranks at one place in a suit. It may also lie elsewhere, or be turned round. */
interface Shape {
  tiles: string
  waits: string
  /** It keeps its name at the end of a suit, where one of its waits does not exist. */
  mayLoseAnEnd?: true
  /** It also wins on a third copy of the hand's pair. */
  winsOnPair?: true
}

/** Where several fit a hand, the first is the name that says most. One of 2 or 5 tiles needs a pair beside it. */
const SHAPES = {
  doubledEnd: { tiles: '3345', waits: '36' },
  bulge: { tiles: '3445', waits: '4' },
  singleWait: { tiles: '3', waits: '3' },
  twoSided: { tiles: '34', waits: '25' },
  edgeWait: { tiles: '34', waits: '25', mayLoseAnEnd: true },
  closedWait: { tiles: '35', waits: '4' },
  doublePair: { tiles: '33', waits: '3', winsOnPair: true },
  threeSided: { tiles: '34567', waits: '258' },
  fourInARow: { tiles: '3456', waits: '36' },
  tripletAndNeighbour: { tiles: '3334', waits: '245', mayLoseAnEnd: true },
  tripletAndGap: { tiles: '3335', waits: '45' },
  sevenInARow: { tiles: '2345678', waits: '258' },
  chimney: { tiles: '34555', waits: '25', winsOnPair: true },
  tornado: { tiles: '3334555', waits: '23456', mayLoseAnEnd: true },
  twoTripletsAndGaps: { tiles: '3335777', waits: '456' },
  tripletAndFourInARow: { tiles: '2223456', waits: '13467', mayLoseAnEnd: true },
  eightSided: { tiles: '2223456777', waits: '12345678' },
  nineGates: { tiles: '1112345678999', waits: '123456789' },
} satisfies Record<Exclude<WaitPattern, 'sevenPairs' | 'thirteenOrphans'>, Shape>

export const PATTERNS = [...Object.keys(SHAPES), 'sevenPairs'] as WaitPattern[]

const PLAIN: Record<PlainPattern, true> = {
  singleWait: true,
  twoSided: true,
  closedWait: true,
  edgeWait: true,
  doublePair: true,
  threeSided: true,
  fourInARow: true,
  tripletAndNeighbour: true,
  tripletAndGap: true,
  sevenInARow: true,
  sevenPairs: true,
}

export const isPlain = (pattern: WaitPattern): pattern is PlainPattern => pattern in PLAIN

/** The waits of the shape if these sorted tiles are it, read upwards (1) or downwards (-1). */
function waitsOfShape(shape: Shape, tiles: Kind[], direction: 1 | -1): Kind[] | undefined {
  const read = direction > 0 ? tiles : tiles.toReversed()
  const first = read[0]!
  const stepTo = (rank: string): number => direction * (Number(rank) - Number(shape.tiles[0]))
  const isShape =
    tiles.length === shape.tiles.length &&
    read.every((kind, at) => kind === first + stepTo(shape.tiles[at]!) && suitOf(kind) === suitOf(first))
  if (!isShape || (isHonour(first) && read.at(-1) !== first)) return undefined
  const ranks = [...shape.waits].map((rank) => rankOf(first) + stepTo(rank))
  const inSuit = ranks.filter((rank) => rank >= 1 && rank <= 9)
  if (inSuit.length < ranks.length && !shape.mayLoseAnEnd) return undefined
  return inSuit.map((rank) => kindAt(suitOf(first), rank))
}

/** The pattern that these sorted tiles make, in a hand whose other tiles are sets and perhaps a `pair`. */
export function patternOf(tiles: Kind[], pair?: Kind): { pattern: WaitPattern; waits: Kind[] } | undefined {
  for (const [pattern, shape] of Object.entries<Shape>(SHAPES)) {
    const waits = waitsOfShape(shape, tiles, 1) ?? waitsOfShape(shape, tiles, -1)
    if (!waits) continue
    const all = new Set(shape.winsOnPair ? [...waits, pair!] : waits)
    return { pattern: pattern as WaitPattern, waits: [...all].sort((a, b) => a - b) }
  }
  return undefined
}
