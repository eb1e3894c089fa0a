import { prospectOf } from '@main/engine/analyse'
import { positionOf } from '@main/engine/position'
import { writeHand } from '@main/engine/write-position'
import type { HandQuestion } from '@shared/drills/hands'
import type { Level } from '@shared/drills/spec'
import { handOf } from '@shared/mahjong/hand'
import { ORPHANS, type Tile } from '@shared/mahjong/tiles'
import { variantOf } from '@shared/mahjong/variant'
import type { GeneratorOptions } from '../kit/drill'
import { extraInASuit, longestSuit } from '../kit/features'
import { newStock, Stock, takeAlike, takeCompleteTiles, withoutRandom } from '../kit/stock'

type Range = [least: number, most: number]

interface WaitsPattern {
  complete(stock: Stock): Tile[]
  waits: Range
  /** Tiles in the longest suit. */
  longest: Range
}

const standard = (inSuit: number, waits: Range, longest: Range): WaitsPattern => ({
  complete: (stock) => takeCompleteTiles(stock, stock.variant.sets, inSuit),
  waits,
  longest,
})

const SEVEN_PAIRS: WaitsPattern = {
  complete: (stock) => Array.from({ length: 7 }, () => takeAlike(stock, 2)).flat(),
  waits: [1, 3],
  longest: [5, 13],
}
const THIRTEEN_ORPHANS: WaitsPattern = {
  complete: (stock) => stock.take([...ORPHANS, stock.random.pick(ORPHANS)])!,
  waits: [1, 13],
  longest: [0, 13],
}

const SHORT_SUIT = 5

const PATTERNS: Record<Level, [WaitsPattern, weight: number][]> = {
  1: [[standard(0, [1, 2], [0, SHORT_SUIT]), 1]],
  2: [
    [standard(1, [2, 2], [6, 7]), 6],
    [standard(1, [3, 3], [4, 7]), 12],
    [SEVEN_PAIRS, 1],
    [THIRTEEN_ORPHANS, 1],
  ],
  3: [
    [standard(2, [3, 3], [7, 8]), 2],
    [standard(2, [4, 5], [7, 8]), 1],
  ],
  4: [
    [standard(3, [2, 3], [10, 11]), 1],
    [standard(3, [4, 8], [10, 11]), 1],
  ],
  5: [
    [standard(4, [3, 4], [13, 16]), 1],
    [standard(4, [5, 9], [13, 16]), 1],
  ],
}

const within = (value: number, [least, most]: Range): boolean => value >= least && value <= most

export function proposer(options: GeneratorOptions): () => HandQuestion | undefined {
  const hasOtherForms = variantOf(options.rules).forms.length > 1
  const pattern = options.random.weighted(
    PATTERNS[options.level].filter(
      ([each]) => hasOtherForms || ![SEVEN_PAIRS, THIRTEEN_ORPHANS].includes(each),
    ),
  )
  const [least, most] = pattern.longest
  const longest: Range = [least, Math.max(most, SHORT_SUIT + extraInASuit(options.rules))]
  return () => {
    const tiles = withoutRandom(options.random, pattern.complete(newStock(options)), 1)
    if (!within(longestSuit(tiles), longest)) return undefined
    const position = positionOf(handOf(tiles), options.rules)
    const { shanten, accepts } = prospectOf(position)
    return shanten === 0 && within(accepts.length, pattern.waits) ? writeHand(position) : undefined
  }
}
