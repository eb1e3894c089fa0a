import { analyse, prospectOf } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import { positionOf, unseenCopies, type Position } from '@main/engine/position'
import { writeHand } from '@main/engine/write-position'
import type { ThemeOf } from '@shared/drills'
import type { HandQuestion } from '@shared/drills/hands'
import type { Level } from '@shared/drills/spec'
import { handOf, withoutPiece, withTile, type Hand } from '@shared/mahjong/hand'
import { countKinds, EAST, KINDS, ORPHANS, type Tile } from '@shared/mahjong/tiles'
import { completeSize, variantOf, VARIANTS } from '@shared/mahjong/variant'
import { themesWhere, type GeneratorOptions } from '../kit/drill'
import { extraInASuit, hasPair, hasSpareBlock, LONG_SUIT, longestSuit } from '../kit/features'
import {
  drawTiles,
  newStock,
  Stock,
  takeAlike,
  takeCalledSets,
  takeCompleteTiles,
  takeSet,
  withoutRandom,
} from '../kit/stock'

/** The hand would be nearer if the last copy of some tile were a lone honour, which can still be paired. */
export function wantsFifthCopy({ hand, rules, variant }: Position): boolean {
  // A game without honours borrows them for this.
  const copies = variant.copies.map((own, kind) => (kind >= EAST ? VARIANTS.riichi.copies[kind]! : own))
  const holding = (each: Hand): Position => ({ ...positionOf(each, rules), variant: { ...variant, copies } })
  const unseen = unseenCopies(holding(hand))
  const held = countKinds(hand.tiles)
  const freshHonour = KINDS.find((kind) => kind >= EAST && unseen[kind] === 4)
  if (freshHonour === undefined) return false
  const standard = (each: Hand): number => analyse(holding(each)).forms.standard!
  const { shanten } = analyse(holding(hand))
  return KINDS.some(
    (kind) =>
      held[kind] &&
      !unseen[kind] &&
      standard(withTile(withoutPiece(hand, { tile: kind }), freshHonour)) < shanten,
  )
}

export function shantenThemes(position: Position): ThemeOf<'shanten'>[] {
  const { hand } = position
  const nearest = arrange(position)
  const traps = themesWhere({
    'no-pair': nearest.form === 'standard' && !hasPair(nearest),
    'spare-block': hasSpareBlock(nearest),
    'seven-pairs': nearest.form === 'sevenPairs',
    'thirteen-orphans': nearest.form === 'thirteenOrphans',
    'long-suit': longestSuit(hand.tiles) >= LONG_SUIT,
    'called-sets': hand.melds.length > 0,
    'fifth-copy': wantsFifthCopy(position),
  })
  return traps.length ? traps : ['counting-blocks']
}

interface ShantenPattern {
  theme: ThemeOf<'shanten'>
  shanten: [least: number, most: number]
  /** Makes a hand that is likely to be `steps` from ready. */
  build(stock: Stock, steps: number): Hand
  /** The most tiles in one suit. */
  longest?: number
  /** Another form is one step further off, so that both must be counted. */
  closeForms?: true
  /** How often it comes, among the patterns that can have the same answer. */
  weight?: number
}

/** One tile short of `complete`, with about `steps` more exchanged for tiles from the wall. */
function roughen(stock: Stock, complete: Tile[], steps: number): Tile[] {
  const exchanged = steps && steps + stock.random.int(0, steps)
  return [...withoutRandom(stock.random, complete, exchanged + 1), ...drawTiles(stock, exchanged)]
}

const standard =
  (inSuit: number, calls = 0): ShantenPattern['build'] =>
  (stock, steps) => {
    const melds = takeCalledSets(stock, calls)
    return handOf(roughen(stock, takeCompleteTiles(stock, stock.variant.sets - calls, inSuit), steps), melds)
  }

const sevenPairs: ShantenPattern['build'] = (stock, steps) =>
  handOf(roughen(stock, Array.from({ length: 7 }, () => takeAlike(stock, 2)).flat(), steps))

const thirteenOrphans: ShantenPattern['build'] = (stock, steps) =>
  handOf(roughen(stock, stock.take([...ORPHANS, stock.random.pick(ORPHANS)])!, steps))

const oneSuit: ShantenPattern['build'] = (stock) => {
  const suit = stock.suit()
  return handOf(
    Array.from({ length: completeSize(stock.variant) - 1 }, () => takeAlike(stock, 1, suit)).flat(),
  )
}

const fourOfAKind: ShantenPattern['build'] = (stock) =>
  handOf([
    ...takeAlike(stock, 4),
    ...Array.from({ length: stock.variant.sets - 1 }, () => takeSet(stock)).flat(),
  ])

/** Pairs that also make sequences, since most are of one suit. */
const pairsInASuit: ShantenPattern['build'] = (stock, steps) => {
  const suit = stock.suit()
  const pairs = Array.from({ length: 7 }, (_, pair) => takeAlike(stock, 2, pair < 4 ? suit : undefined))
  return handOf(roughen(stock, pairs.flat(), steps))
}

const OTHER_FORMS = [sevenPairs, thirteenOrphans, pairsInASuit]

const PATTERNS: Record<Level, ShantenPattern[]> = {
  1: [{ theme: 'counting-blocks', shanten: [0, 2], build: standard(0), longest: 5 }],
  2: [
    { theme: 'counting-blocks', shanten: [1, 4], build: standard(0), longest: 6 },
    { theme: 'no-pair', shanten: [1, 3], build: standard(0), longest: 6 },
  ],
  3: [
    { theme: 'spare-block', shanten: [2, 3], build: standard(0), weight: 4 },
    { theme: 'no-pair', shanten: [0, 4], build: standard(1) },
    { theme: 'called-sets', shanten: [0, 3], build: standard(1, 1) },
  ],
  4: [
    { theme: 'seven-pairs', shanten: [1, 4], build: sevenPairs },
    { theme: 'thirteen-orphans', shanten: [2, 4], build: thirteenOrphans },
    { theme: 'long-suit', shanten: [0, 3], build: standard(2) },
    { theme: 'long-suit', shanten: [0, 2], build: standard(3) },
  ],
  5: [
    { theme: 'long-suit', shanten: [0, 1], build: oneSuit, weight: 4 },
    { theme: 'long-suit', shanten: [0, 3], build: standard(4) },
    { theme: 'long-suit', shanten: [0, 2], build: standard(3, 1) },
    { theme: 'long-suit', shanten: [1, 2], build: pairsInASuit, closeForms: true },
    { theme: 'seven-pairs', shanten: [2, 4], build: pairsInASuit, closeForms: true },
    { theme: 'thirteen-orphans', shanten: [3, 4], build: thirteenOrphans, closeForms: true },
    { theme: 'fifth-copy', shanten: [1, 1], build: fourOfAKind, weight: 3 },
  ],
}

const answersOf = ({ shanten: [least, most] }: ShantenPattern): number[] =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step)

export function proposer(options: GeneratorOptions): () => HandQuestion | undefined {
  const { level, random, rules, theme } = options
  const inGame = PATTERNS[level].filter(
    ({ build }) => variantOf(rules).forms.length > 1 || !OTHER_FORMS.includes(build),
  )
  const asked = inGame.filter((pattern) => pattern.theme === theme)
  const patterns = asked.length ? asked : inGame
  // The answer is chosen before the pattern, so that none is a good guess.
  const shanten = random.pick([...new Set(patterns.flatMap(answersOf))])
  const possible = patterns.filter((each) => answersOf(each).includes(shanten))
  const pattern = random.weighted(possible.map((each) => [each, each.weight ?? 1]))
  return () => {
    const position = positionOf(pattern.build(newStock(options), shanten), rules)
    const fits =
      prospectOf(position).shanten === shanten &&
      longestSuit(position.hand.tiles) <= (pattern.longest ?? Infinity) + extraInASuit(rules) &&
      (!pattern.closeForms || Object.values(analyse(position).forms).includes(shanten + 1)) &&
      shantenThemes(position).includes(pattern.theme)
    return fits ? writeHand(position) : undefined
  }
}
