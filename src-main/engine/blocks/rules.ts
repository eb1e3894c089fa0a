/** The rules of thumb about blocks. Each test says when its rule applies, and what the counts must show for it. */
import type { Block, BlockShape, Cause, Exception, CauseId } from '@shared/mahjong/blocks'
import { COPIES, countKinds, isHonour, rankOf, suitOf, type Kind } from '@shared/mahjong/tiles'
import { holdsALooseTile, type Choice, type Place } from './choice'
import { areNear, drawsOf, lessOne } from './draws'
import type { Margin } from './margin'
import { partingOfFew, type Parting } from './part'

type Found = Partial<Omit<Cause, 'id'>> | false
type Test = (choice: Choice, margin: Margin) => Found

const common = (some: Kind[], others: Kind[]): Kind[] => some.filter((kind) => others.includes(kind))
const isWithin = (some: Kind[], all: Kind[]): boolean => some.every((kind) => all.includes(kind))
const copiesIn = (tiles: Kind[], kinds: Kind[]): number => common(tiles, kinds).length
const hasSet = ({ tiles }: Block): boolean => partingOfFew(tiles).sets > 0
const pairIn = ({ tiles }: Block): Kind[] =>
  partingOfFew(tiles).pairs ? tiles.filter((tile) => copiesIn(tiles, [tile]) === 2) : []

/** The pairs that a player would count outside the plain sets, even where the parting has split one. */
function pairsInSight({ blocks }: Parting, without?: Kind): number {
  const tiles = blocks.flatMap((block) => (block.shape === 'set' ? [] : block.tiles))
  const rest = without === undefined ? tiles : lessOne(tiles, without)
  return countKinds(rest).filter((copies) => copies === 2).length
}

/** Whether some of the lost draws make up half the margin or more. */
const decide = (draws: Kind[], { lost, left, size }: Margin): boolean => 2 * left(common(draws, lost)) >= size

/** What a tile's job would be worth if no other block held its draws. */
const faceValue = ({ job, block }: Place): number => COPIES * job.length - copiesIn(block.tiles, job)

const STRENGTH: Partial<Record<BlockShape, number>> = { edge: 1, closed: 2, twoSided: 3 }

/** 3 to 7 grow best, then 2 and 8, then 1 and 9, and then an honour. */
const growth = (tile: Kind): number => (isHonour(tile) ? 0 : Math.min(3, rankOf(tile), 10 - rankOf(tile)))

/** The draws that a loose tile would take together with one tile of an unfinished block. */
function jobWithNeighbours({ parting, cut }: Choice): Kind[] {
  if (cut.block.shape !== 'loose') return []
  const neighbours = parting.blocks.flatMap((block) =>
    block === cut.block || hasSet(block) ? [] : block.tiles,
  )
  return [...new Set(neighbours.flatMap((tile) => drawsOf([tile, cut.tile], { block: false, pair: false })))]
}

/** The smallest shape left after the discard that takes all of the draws: one block if it can be, or else two. */
function shapeThatTakes(draws: Kind[], { parting, cut, wants }: Choice): Kind[] | undefined {
  const rest = parting.blocks.map((block) =>
    block === cut.block ? lessOne(block.tiles, cut.tile) : block.tiles,
  )
  const twos = rest.flatMap((first, at) =>
    rest
      .slice(at + 1)
      .filter((second) => first.some((a) => second.some((b) => areNear(a, b))))
      .map((second) => [...first, ...second].sort((a, b) => a - b)),
  )
  return [...rest, ...twos.sort((a, b) => a.length - b.length)].find((tiles) =>
    isWithin(draws, drawsOf(tiles, wants)),
  )
}

const sameJob: Test = (choice, { better, gained, left, size }) => {
  const job = choice.cut.job.length ? choice.cut.job : jobWithNeighbours(choice)
  const draws = common(job, better.draws).sort((a, b) => a - b)
  // Either the tile adds nothing, or the draws that it doubles would have made up the margin.
  const isCause = draws.length > 0 && (left(draws) >= size || (!gained.length && draws.length === job.length))
  const shape = isCause && shapeThatTakes(draws, choice)
  return !!shape && { draws, shapes: [shape] }
}

const setOrPair: Test = ({ parting, wants, cut, kept }, margin) =>
  !parting.pairs &&
  !pairsInSight(parting, cut.tile) &&
  !wants.block &&
  cut.role === 'loose' &&
  kept.role === 'member' &&
  kept.block.tiles.length === 2 &&
  isWithin(margin.gained, cut.job) &&
  decide(kept.job, margin) &&
  {}

const makesAPair: Test = ({ parting, cut, wants }, { lost, gained, left, size }) => {
  if (cut.rest.pairs || pairsInSight(parting, cut.tile) || wants.block) return false
  const held = parting.blocks.flatMap(({ tiles }) => tiles)
  const draws = common(lost, lessOne(held, cut.tile))
  return draws.length > 1 && 2 * (left(draws) - left(common(gained, held))) >= size && { draws }
}

const growsBetter: Test = ({ wants, cut, kept }, margin) =>
  wants.block &&
  cut.role === 'loose' &&
  kept.role === 'loose' &&
  cut.block !== kept.block &&
  faceValue(cut) < faceValue(kept) &&
  decide(kept.job, margin) &&
  {}

const growsMoreThanSpare: Test = ({ wants, cut, kept }, margin) =>
  wants.block && cut.role === 'spare' && kept.role === 'loose' && decide(kept.job, margin) && {}

const growsLeast: Test = ({ parting, wants, cut, kept }, { gained }) =>
  wants.block &&
  cut.block.shape === 'loose' &&
  (kept.role === 'spare' || kept.role === 'member') &&
  parting.blocks.filter(holdsALooseTile).length > 1 &&
  isWithin(gained, cut.job) &&
  {}

const belongsToNone: Test = ({ surplus, cut, kept }, { gained, size }) =>
  cut.role === 'loose' &&
  kept.block !== cut.block &&
  kept.block.shape !== 'loose' &&
  (size === Infinity || (surplus >= 0 && !gained.length)) &&
  {}

/** Losing the pair shows in the rest of the hand, far from the tile itself. */
const onlyPair: Test = ({ parting, cut, kept }, margin) =>
  parting.pairs === 1 &&
  pairsInSight(parting, cut.tile) === 1 &&
  kept.breaksPair &&
  !cut.breaksPair &&
  (margin.size === Infinity ||
    decide(
      margin.lost.filter((kind) => !areNear(kind, kept.tile)),
      margin,
    )) && { shapes: [pairIn(kept.block)] }

/** The only pair cannot become a set, so a tile beside it has no job. */
const pairIsFixed: Test = ({ parting, cut }, { gained }) =>
  parting.pairs === 1 &&
  pairsInSight(parting, cut.tile) === 1 &&
  cut.role === 'spare' &&
  !cut.breaksPair &&
  pairIn(cut.block).length > 0 &&
  !gained.length && { shapes: [pairIn(cut.block)] }

const twoPairs: Test = ({ parting, cut, kept }, margin) => {
  const shapes = parting.blocks.map(pairIn).filter((pair) => pair.length)
  const draws = shapes.map(([kind]) => kind!)
  return parting.pairs === 2 && kept.breaksPair && !cut.breaksPair && decide(draws, margin) && { shapes }
}

const thirdPair: Test = ({ parting, cut, kept }, { gained }) =>
  parting.pairs >= 3 &&
  cut.breaksPair &&
  (!kept.breaksPair || (cut.role === 'spare' && kept.role !== 'spare')) &&
  gained.every((kind) => kind === cut.tile) && { count: parting.pairs }

const weakestBlock: Test = ({ parting, surplus, cut, kept }, { gained }) => {
  // Two pairs take four tiles between them, as a closed shape does.
  const isSecondPair = cut.block.shape === 'pair' && parting.pairs === 2
  const strength = isSecondPair ? STRENGTH.twoSided : STRENGTH[cut.block.shape]
  const itsOwn = [...cut.block.tiles, ...(isSecondPair ? parting.blocks.flatMap(pairIn) : [])]
  return (
    surplus > 0 &&
    !!strength &&
    cut.block !== kept.block &&
    (kept.role === 'member' || kept.role === 'spare') &&
    !(isSecondPair && kept.breaksPair) &&
    parting.blocks.every(({ shape }) => (STRENGTH[shape] ?? Infinity) >= strength) &&
    gained.every((kind) => itsOwn.some((tile) => areNear(tile, kind))) &&
    {}
  )
}

const whichTileFirst: Test = ({ surplus, cut, kept }, { lost }) =>
  surplus > 0 &&
  cut.role === 'member' &&
  cut.block === kept.block &&
  cut.block.tiles.length === 2 &&
  lost.every((kind) => suitOf(kind) === suitOf(kept.tile)) &&
  {}

const spareOnWeak: Test = ({ cut, kept }, margin) =>
  cut.block.shape === 'twoSidedWithPair' &&
  cut.breaksPair &&
  kept.role === 'spare' &&
  ['closedWithPair', 'edgeWithPair', 'doubleClosed'].includes(kept.block.shape) &&
  decide(kept.job, margin) &&
  {}

const spoilsTwoSided = ({ block, role, breaksPair }: Place): boolean =>
  block.shape === 'twoSided' || (block.shape === 'twoSidedWithPair' && role === 'spare' && !breaksPair)

const keepTwoSided: Test = ({ cut, kept }, margin) =>
  kept.role === 'spare' &&
  spoilsTwoSided(kept) &&
  !spoilsTwoSided(cut) &&
  cut.role !== 'loose' &&
  decide(kept.job, margin) && { shapes: [[...new Set(kept.block.tiles)]] }

/** The hand's other blocks hold so many of the draws that they make up the margin. */
const heldYourself: Test = ({ cut, kept }, { lost, gained, held, size }) => {
  if (cut.block === kept.block || !isWithin(lost, kept.job)) return false
  const own = cut.role === 'loose' ? [cut.tile] : cut.block.tiles
  const draws = common(gained, cut.job).filter((kind) => copiesIn(held, [kind]) > copiesIn(own, [kind]))
  const count = copiesIn(held, draws) - copiesIn(own, draws)
  return count >= size && { draws, count }
}

/** Where several would do, the first is the one that a teacher would give. */
const TESTS = {
  sameJob,
  setOrPair,
  makesAPair,
  growsBetter,
  growsMoreThanSpare,
  belongsToNone,
  onlyPair,
  growsLeast,
  pairIsFixed,
  spareOnWeak,
  thirdPair,
  twoPairs,
  weakestBlock,
  whichTileFirst,
  keepTwoSided,
  heldYourself,
} satisfies Partial<Record<CauseId, Test>>

/** A discard that takes a step back has no draws to compare, so only these can speak of it. */
const AGAINST_A_STEP_BACK: (keyof typeof TESTS)[] = ['onlyPair', 'belongsToNone']

/** Unless its test counts something else, a cause has the count of the hand's blocks. */
export function causeIn(choice: Choice, margin: Margin): Cause | undefined {
  if (choice.cut.role === 'bound' || margin.size <= 0) return undefined
  const ids = margin.size === Infinity ? AGAINST_A_STEP_BACK : (Object.keys(TESTS) as (keyof typeof TESTS)[])
  for (const id of ids) {
    const found = TESTS[id](choice, margin)
    if (found) return { id, draws: [], shapes: [], count: choice.blockCount, ...found }
  }
  return undefined
}

/** The rule that would lead a learner to the worse discard. */
export function exceptionIn({ parting, surplus, wants, cut, kept }: Choice): Exception | undefined {
  if (kept.role === 'bound' || cut.role === 'bound') return undefined
  const [cutsLoose, keepsLoose] = [cut, kept].map(({ block }) => block.shape === 'loose')
  if (wants.block && cutsLoose && keepsLoose && growth(kept.tile) < growth(cut.tile)) return 'keepMiddleTile'
  if (wants.block && keepsLoose && ['fourInARow', 'bulge'].includes(cut.block.shape)) return 'keepBesideASet'
  if (surplus >= 0 && keepsLoose && cut.role !== 'loose') return 'cutLooseTile'
  if (surplus > 0 && (STRENGTH[kept.block.shape] ?? Infinity) < (STRENGTH[cut.block.shape] ?? 0))
    return 'breakWeakerBlock'
  if (parting.pairs < 3 && cut.breaksPair && !kept.breaksPair)
    return parting.pairs === 1 ? 'keepOnlyPair' : 'keepTwoPairs'
  if (parting.pairs === 3 && kept.breaksPair && !cut.breaksPair && cut.role !== 'loose')
    return 'breakThirdPair'
  return undefined
}
