/** Complete hands built around their jokers. Dealing at random would seldom give an awkward joker a place. */
import type { Position } from '@main/engine/position'
import type { Joker } from '@shared/mahjong/jokers'
import { HONOURS, suitOf, type Kind, type Tile } from '@shared/mahjong/tiles'
import type { Variant } from '@shared/mahjong/variant'
import type { GeneratorOptions } from '../kit/drill'
import { extraInASuit, LONG_SUIT, longestSuit } from '../kit/features'
import { newStock, Stock, takeAlike, takeSet } from '../kit/stock'
import { fitsOfJoker, type JokerFit, type PlannedGroup } from './fits'
import { kindInHand } from './stand-ins'
import { layTable } from './table'

export interface Build {
  /** How many of the blocks without a joker share a suit, which is the first joker's where that can be. */
  inSuit: number
  /** The most ordinary tiles in one suit, unless a joker needs more. */
  longest?: number
  sevenPairs?: boolean
}

/** The blocks chosen so far, each with the kinds that no joker has taken. */
type PlannedGroups = Map<PlannedGroup, Kind[]>

const SEQUENCE_WEIGHT = 2
/** A deal costs far less than judging one does. */
const DEALS_PER_TRY = 6

const needsALongSuit = ({ condition }: Joker): boolean =>
  condition.on === 'suit-count' && condition.counts[0]! > 3

const crowdsASuit = (joker: Joker): boolean => joker.condition.on === 'pattern' || needsALongSuit(joker)

const needsAShortSuit = ({ condition }: Joker): boolean =>
  condition.on === 'suit-count' && condition.counts.at(-1)! < LONG_SUIT

function roomBeside(
  blocks: PlannedGroup[],
  build: Build,
  { sets, forms }: Variant,
): { pairs: number; sets: number } {
  const sevenPairs = build.sevenPairs && forms.includes('sevenPairs')
  const pairs = blocks.filter(({ shape }) => shape === 'pair').length
  return { pairs: (sevenPairs ? 7 : 1) - pairs, sets: (sevenPairs ? 0 : sets) - (blocks.length - pairs) }
}

function isFree(
  plan: PlannedGroups,
  build: Build,
  variant: Variant,
  { block, kind, beside }: JokerFit,
): boolean {
  const added = [block, ...beside].filter((each) => !plan.has(each))
  const { pairs, sets } = roomBeside([...plan.keys(), ...added], build, variant)
  return (
    variant.copies[kind]! > 0 && pairs >= 0 && sets >= 0 && (plan.get(block) ?? block.kinds).includes(kind)
  )
}

function occupy(plan: PlannedGroups, { block, kind, beside }: JokerFit): void {
  for (const each of beside) plan.set(each, plan.get(each) ?? each.kinds)
  const free = plan.get(block) ?? block.kinds
  plan.set(block, free.toSpliced(free.indexOf(kind), 1))
}

/** Weeds out hopeless deals before the engine is asked, which is what decides. */
function suitsTheHand({ condition }: Joker, kind: Kind, tiles: readonly Tile[]): boolean {
  const { copies, inSuit, lowest, highest, rank } = kindInHand(tiles, kind)
  if (condition.on === 'held') return condition.held === copies > 0
  if (condition.on === 'suit-count') return condition.counts.includes(inSuit)
  if (condition.on === 'extreme')
    return copies > 0 && rank === (condition.end === 'lowest' ? lowest : highest)
  return true
}

/** The ordinary tiles of a hand that `jokers` complete. Undefined where this try found them no places. */
function takeTilesAround(
  stock: Stock,
  table: Position,
  jokers: readonly Joker[],
  build: Build,
): Tile[] | undefined {
  const { random, variant } = stock
  const plan: PlannedGroups = new Map()
  const stoodFor: Kind[] = []
  for (const joker of jokers) {
    const fits = fitsOfJoker(joker, table).filter((fit) => isFree(plan, build, variant, fit))
    if (!fits.length) return undefined
    const fit = random.weighted(
      fits.map((each) => [each, each.block.shape === 'sequence' ? SEQUENCE_WEIGHT : 1] as const),
    )
    occupy(plan, fit)
    stoodFor.push(fit.kind)
  }
  const tiles = stock.take([...plan.values()].flat())
  if (!tiles) return undefined

  const own = stoodFor.map(suitOf).find((each) => each !== HONOURS) ?? random.int(0, 2)
  const suit = jokers.some(needsAShortSuit) ? (own + random.int(1, 2)) % 3 : own
  const inSuit = Math.max(build.inSuit, jokers.some(needsALongSuit) ? 2 : 0)
  const { pairs, sets } = roomBeside([...plan.keys()], build, variant)
  for (let block = 0; block < sets + pairs; block++) {
    const chosen = block < inSuit ? suit : undefined
    tiles.push(...(block < sets ? takeSet(stock, chosen) : takeAlike(stock, 2, chosen)))
  }
  if (
    longestSuit(tiles) > (build.longest ?? Infinity) + extraInASuit(table.rules) &&
    !jokers.some(crowdsASuit)
  )
    return undefined
  return jokers.every((joker, index) => suitsTheHand(joker, stoodFor[index]!, tiles)) ? tiles : undefined
}

/** A table for the jokers `inPlay`, and the ordinary tiles of a hand that those `placed` complete. */
export function dealAround(
  options: GeneratorOptions,
  build: Build,
  placed: readonly Joker[],
  inPlay = placed,
): { stock: Stock; table: Position; complete: Tile[] } | undefined {
  for (let deals = 0; deals < DEALS_PER_TRY; deals++) {
    const stock = newStock(options)
    const table = layTable(stock, options.rules, inPlay)
    const complete = takeTilesAround(stock, table, placed, build)
    if (complete) return { stock, table, complete }
  }
  return undefined
}

/** What is asked of a deal once the level's own shape has proved too hard. */
export const loosened = ({ inSuit, longest = Infinity }: Build): Build => ({
  inSuit: Math.min(inSuit, 1),
  longest: longest + 2,
})

/**
 * Some jokers cannot meet all that a level asks: a pair joker has no place in a floating shape. So a search gives
 * up its demands one by one, and a question is found for any choice of jokers.
 */
export interface Demands {
  /** The level's shapes, counts and margins. */
  level: boolean
  /** Every joker that was picked, and not only the first. */
  allJokers: boolean
  /** The point that the question is to make, such as turning on the joker's own rule. */
  point: boolean
}

const STAGES: Demands[] = [
  { level: true, allJokers: true, point: true },
  { level: false, allJokers: true, point: true },
  { level: false, allJokers: true, point: false },
  { level: false, allJokers: false, point: true },
  { level: false, allJokers: false, point: false },
]

export function patiently<Q>(triesPerStage: number, propose: (demands: Demands) => Q): () => Q {
  let tries = 0
  return () => propose(STAGES[Math.floor(tries++ / triesPerStage)] ?? STAGES.at(-1)!)
}
