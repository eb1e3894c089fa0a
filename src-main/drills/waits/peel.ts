/** Finds a hand's waits as a player does: takes off finished sets until a known pattern is left, in several ways. */
import { frameOf, type Position } from '@main/engine/position'
import type { PeeledHand, Peeling, PlainPattern, WaitPattern } from '@shared/drills/hands'
import { isOrphan, kindOf, SETS, tilesOf, type Kind, type Tile } from '@shared/mahjong/tiles'
import { isPlain, patternOf, PATTERNS } from './patterns'

/** The hand as the groups taken off it, and the tiles that are left to wait. */
interface Split<Pattern = WaitPattern> {
  taken: Kind[][]
  rest: Kind[]
  pattern: Pattern
  waits: Kind[]
}

/** Undefined where the group is not among the tiles. */
function takeOff(tiles: Kind[], group: readonly Kind[]): Kind[] | undefined {
  const rest = [...tiles]
  return group.every((kind) => rest.includes(kind) && rest.splice(rest.indexOf(kind), 1)) ? rest : undefined
}

const pairsIn = (tiles: Kind[]): Kind[] => [...new Set(tiles.filter((kind, at) => tiles[at + 1] === kind))]

/** Every split into sets, perhaps a pair, and a named pattern. Sets come off in the order of `SETS`, so none repeats. */
function splitsOf(tiles: Kind[], taken: Kind[][] = [], from = 0): Split[] {
  const here = [undefined, ...pairsIn(tiles)].flatMap((pair): Split[] => {
    const groups = pair === undefined ? [] : [[pair, pair]]
    const rest = takeOff(tiles, groups.flat())!
    const found = patternOf(rest, pair)
    return found ? [{ taken: [...taken, ...groups], rest, ...found }] : []
  })
  const further = SETS.flatMap((set, index) => {
    const rest = index >= from && takeOff(tiles, set)
    return rest ? splitsOf(rest, [...taken, set], index) : []
  })
  return [...here, ...further]
}

function asSevenPairs(tiles: Kind[]): Split[] {
  const taken = pairsIn(tiles).map((kind) => [kind, kind])
  const rest = takeOff(tiles, taken.flat())!
  const isReady = rest.length === 1 && !taken.flat().includes(rest[0]!)
  return isReady ? [{ taken, rest, pattern: 'sevenPairs', waits: rest }] : []
}

const findAll = (splits: Split[], waits: Kind[]): boolean =>
  waits.every((kind) => splits.some((split) => split.waits.includes(kind)))

/** The ways to choose `count` splits that find all these waits. */
function coversOf<S extends Split>(splits: S[], waits: Kind[], count: number): S[][] {
  if (!waits.length) return [[]]
  if (!count) return []
  return splits
    .filter((split) => split.waits.includes(waits[0]!))
    .flatMap((split) => {
      const others = waits.filter((kind) => !split.waits.includes(kind))
      return coversOf(splits, others, count - 1).map((cover) => [split, ...cover])
    })
}

/** The groups that every split takes off. The same set may be among them twice. */
const sharedBy = (splits: Split[]): Kind[][] =>
  splits
    .map(({ taken }) => taken)
    .reduce((shared, taken) => {
      const keys = taken.map(String)
      return shared.filter((group) => keys.includes(`${group}`) && keys.splice(keys.indexOf(`${group}`), 1))
    })

/** The fewest splits that find every wait; of those, the ones that leave most tiles alone, and then the simplest. */
function fewestFinding<S extends Split>(splits: S[], waits: Kind[]): S[] {
  const alone = (cover: S[]): number => sharedBy(cover).filter((group) => group.length === 3).length
  const waiting = (cover: S[]): number => cover.flatMap(({ rest }) => rest).length
  let covers: S[][] = []
  for (let count = 1; !covers.length && count <= waits.length; count++)
    covers = coversOf(splits, waits, count)
  return covers.sort((a, b) => alone(b) - alone(a) || waiting(a) - waiting(b))[0]!
}

/** Lays a split out in the hand's own tiles, so that a red five stays red. */
function peelingOf(split: Split<PlainPattern>, aside: Kind[][], tiles: readonly Tile[]): Peeling {
  const pool = [...tiles]
  const asideKeys = aside.map(String)
  const held = (kind: Kind): Tile =>
    pool.splice(
      pool.findIndex((tile) => kindOf(tile) === kind),
      1,
    )[0]!
  const roleOf = (group: Kind[]): Peeling['groups'][number]['role'] => {
    if (group === split.rest || (split.pattern === 'doublePair' && group.length === 2)) return 'waiting'
    const at = asideKeys.indexOf(`${group}`)
    return at >= 0 && asideKeys.splice(at, 1) ? 'aside' : 'peeled'
  }
  const groups = [...split.taken, split.rest]
    .sort((a, b) => a[0]! - b[0]! || a.at(-1)! - b.at(-1)!)
    .map((group) => ({ tiles: group.map(held), role: roleOf(group) }))
  return { groups, pattern: split.pattern, waits: split.waits }
}

/** For a ready hand with no joker. */
export function peel({ hand, variant }: Position): PeeledHand {
  const { counts, caps, sevenPairs, thirteenOrphans } = frameOf(hand, variant)
  const tiles = tilesOf(counts)
  if (thirteenOrphans && tiles.every(isOrphan) && new Set(tiles).size >= tiles.length - 1)
    return { named: { pattern: 'thirteenOrphans', tiles }, peelings: [], allHeld: [] }

  const canCome = (kind: Kind): boolean => counts[kind]! < caps[kind]!
  const lost = ({ waits }: Split): number => waits.filter((kind) => !canCome(kind)).length
  const splits = [...splitsOf(tiles), ...(sevenPairs ? asSevenPairs(tiles) : [])].sort(
    (a, b) => lost(a) - lost(b) || PATTERNS.indexOf(a.pattern) - PATTERNS.indexOf(b.pattern),
  )
  const waits = [...new Set(splits.flatMap((split) => split.waits))].filter(canCome).sort((a, b) => a - b)
  const named = splits.find((split) => findAll([split], waits))

  // A named pattern is peeled too, into smaller ones, which shows why it wins on what it does.
  const plain = splits.filter((split): split is Split<PlainPattern> => isPlain(split.pattern))
  const isWithinNamed = (split: Split): boolean =>
    split.rest.length < named!.rest.length &&
    named!.taken.every((group) => group.length === 2 || sharedBy([named!, split]).includes(group))
  const chosen =
    named && named.rest.length <= 2
      ? plain.filter((split) => split === named)
      : fewestFinding(named ? plain.filter(isWithinNamed) : plain, waits)
  const inNamed = (group: Kind[]): boolean => !!named && !named.taken.some((each) => `${each}` === `${group}`)
  const aside = sharedBy(chosen).filter((group) => !inNamed(group))

  return {
    named: named ? { pattern: named.pattern, tiles: named.rest } : null,
    peelings: chosen.map((split) =>
      peelingOf({ ...split, waits: split.waits.filter(canCome) }, aside, hand.tiles),
    ),
    allHeld: [...new Set([named ?? [], chosen].flat().flatMap((split) => split.waits))].filter(
      (kind) => !canCome(kind),
    ),
  }
}
