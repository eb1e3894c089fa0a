/** Wins that fit the player's own table of hands. */
import { scoreFlowers } from '@main/engine/flowers'
import { readFlowerClaim } from '@main/engine/flowers/claim'
import type { QuestionOf } from '@shared/drills'
import type { Level } from '@shared/drills/spec'
import type { FlowerPattern } from '@shared/mahjong/flowers/patterns'
import { FLOWER_FLAGS, type FlowerScore } from '@shared/mahjong/flowers/score'
import { FLOWER_LIMITS, type FlowerRow } from '@shared/mahjong/flowers/table'
import { meldTiles } from '@shared/mahjong/hand'
import { EAST, formatTile, isHonour, KINDS } from '@shared/mahjong/tiles'
import { formatHand } from '@shared/notation'
import type { GeneratorOptions } from '../kit/drill'
import { Stock } from '../kit/stock'
import { alike, buildHand, someCalls, type HandShape } from '../wins/build'
import { SHAPES } from '../wins/shapes'

interface FlowerRecipe extends HandShape {
  calls?: number
  tsumo?: boolean
  flowerTiles?: number
}

const RECIPES: Record<FlowerPattern, FlowerRecipe> = {
  'all-triplets': SHAPES.triplets,
  'all-sequences': { ...SHAPES.sequences, quads: 0 },
  'half-flush': { pool: SHAPES.halfFlush.pool },
  'full-flush': { pool: SHAPES.fullFlush.pool },
  'all-honours': SHAPES.honours,
  'all-simples': SHAPES.simples,
  'terminals-and-honours': SHAPES.orphans,
  straight: { ...SHAPES.straight, quads: 0 },
  'little-three-dragons': SHAPES.littleDragons,
  'big-three-dragons': SHAPES.bigDragons,
  'little-four-winds': SHAPES.littleWinds,
  'big-four-winds': SHAPES.bigWinds,
  'seven-pairs': { ...SHAPES.sevenPairs, quads: 0 },
  'thirteen-orphans': { ...SHAPES.thirteenOrphans, quads: 0 },
  concealed: { calls: 0 },
  'all-called': { calls: 4 },
  'self-draw': { tsumo: true },
  'replacement-tile': { tsumo: true },
  'last-tile': {},
  'robbing-kong': { tsumo: false },
  'no-flower-tiles': { flowerTiles: 0 },
  'all-flower-tiles': { flowerTiles: FLOWER_LIMITS.flowerTiles },
}

/** The chance of each, and how many rows of the table to aim for. */
const MIXES: Record<
  Level,
  { kongs: number; tsumo: number; doubled: number; special: number; multipliers: number[] }
> = {
  1: { kongs: 0, tsumo: 0, doubled: 0, special: 0, multipliers: [0] },
  2: { kongs: 0.8, tsumo: 0.5, doubled: 0, special: 0, multipliers: [0] },
  3: { kongs: 0.35, tsumo: 0.4, doubled: 0, special: 0, multipliers: [1, 1, 2] },
  4: { kongs: 0.6, tsumo: 0.4, doubled: 0, special: 0.5, multipliers: [1, 2, 2, 3] },
  5: { kongs: 0.6, tsumo: 0.4, doubled: 0.8, special: 0.3, multipliers: [0, 1, 2, 2, 3] },
}

/** A table may hold rows that no hand fits, or that every hand fits. So a wish lapses after this many tries. */
const PATIENCE = 150

const HONOUR_KINDS = KINDS.filter(isHonour)

const honourSets: HandShape['groups'] = ({ random }) =>
  random
    .shuffled(HONOUR_KINDS)
    .slice(0, random.pick([0, 1, 1, 2]))
    .map((kind) => alike(kind, 3))

function rowsToAimFor({ level, random, settings }: GeneratorOptions, isRich: boolean): FlowerRow[] {
  const rows = random.shuffled(settings.flowerTable.rows)
  const multipliers = rows.filter(({ worth }) => worth === 'multiplier')
  if (isRich) return multipliers.slice(0, 3)
  const special = rows.find(({ worth }) => worth === 'ceilings')
  if (special && random.chance(MIXES[level].special)) return [special]
  return multipliers.slice(0, random.pick(MIXES[level].multipliers))
}

const patternsOf = (rows: FlowerRow[]): FlowerPattern[] =>
  rows.flatMap(({ when }) => (when === 'ticked' ? [] : when))

function deal(
  rows: FlowerRow[],
  { level, random, settings }: GeneratorOptions,
  situation: FlowerRecipe & { doublings: number },
): QuestionOf<'flowers'> | undefined {
  const patterns = patternsOf(rows)
  const usual: FlowerRecipe = {
    groups: honourSets,
    triplets: 0.3,
    calls: random.chance(0.8) ? someCalls(random) : 0,
    flowerTiles: random.pick(level >= 4 ? [0, 1, 2, 3, 4, 5, 6] : [0, 1, 1, 2, 2, 3, 4]),
  }
  const recipe = patterns.reduce<FlowerRecipe>((sum, pattern) => ({ ...sum, ...RECIPES[pattern] }), {
    ...usual,
    ...situation,
  })
  const from = { random, suit: random.int(0, 2), seat: EAST, round: EAST }
  const built = buildHand(recipe, recipe.calls!, from, new Stock(random, { redFives: false }))
  if (!built) return undefined
  const flags = FLOWER_FLAGS.filter((flag) => patterns.includes(flag))
  // Another player holds the other three copies of a robbed tile.
  if (flags.includes('robbing-kong') && [...built.hand.tiles, ...meldTiles(built.hand)].includes(built.win))
    return undefined
  return {
    hand: formatHand(built.hand),
    win: formatTile(built.win),
    tsumo: recipe.tsumo!,
    flowerTiles: recipe.flowerTiles!,
    doublings: situation.doublings,
    centsPerFlower: settings.centsPerFlower,
    flags,
    ticked: rows.filter(({ when }) => when === 'ticked').map(({ name }) => name),
    table: settings.flowerTable,
  }
}

/** The hand fits the rows that it aimed for. One that aimed for no special hand is none, and likewise for no row. */
function isAsWished({ rows, worth }: FlowerScore, wished: FlowerRow[]): boolean {
  if (!wished.length) return rows.length === 0
  const isSpecial = wished[0]!.worth === 'ceilings'
  return (
    (worth.hand === 'special') === isSpecial &&
    wished.every(({ name }) => rows.some((row) => row.name === name))
  )
}

export function proposer(options: GeneratorOptions): () => QuestionOf<'flowers'> | undefined {
  const { level, random } = options
  const mix = MIXES[level]
  // A basic hand with many flowers and every multiplier comes near the Ceiling, or passes it.
  const isRich = level >= 4 && random.chance(0.3)
  const situation = {
    ...(isRich && { flowerTiles: random.int(4, 7) }),
    quads: isRich || random.chance(mix.kongs) ? random.pick([1, 1, 2]) : 0,
    tsumo: random.chance(mix.tsumo),
    doublings: random.chance(mix.doubled) ? random.pick([1, 1, 2]) : 0,
  }
  let rows = rowsToAimFor(options, isRich)
  let tries = 0
  return () => {
    if (++tries % PATIENCE === 0) rows = rows.slice(0, -1)
    const question = deal(rows, options, situation)
    const claim = question && readFlowerClaim(question)
    const score = claim?.ok ? scoreFlowers(claim.value) : undefined
    const isResigned = !rows.length && tries > PATIENCE
    return score?.ok && (isResigned || isAsWished(score.value, rows)) ? question : undefined
  }
}
