/** Which kinds of wait can still win on a discard. It reads only what the rules force, never habits of play. */
import type { Furiten, RuledOut, TileSafety, WaitKind, WaitOnTile } from '@shared/mahjong/defence'
import type { Meld } from '@shared/mahjong/hand'
import {
  COPIES,
  countKinds,
  isHonour,
  isOrphan,
  kindOf,
  KINDS,
  ORPHANS,
  rankOf,
  type Kind,
  type Tile,
} from '@shared/mahjong/tiles'

/** One opponent, as the player sees them. */
export interface Threat {
  /** All their own discards, also those that were called away. */
  discards: readonly Tile[]
  /** Others' discards since their riichi or, without riichi, since their last discard. */
  passed: readonly Tile[]
  /** Their called sets and quads. */
  melds: readonly Meld[]
  /** Each tile that the player can see, once: their own hand with the tile under study, ponds, sets, indicators. */
  visible: readonly Tile[]
}

interface Knowledge {
  furiten: Map<Kind, Furiten>
  hidden: (kind: Kind) => number
  sets: number
}

/** Beside this many sets, the concealed tiles are too few for the wait, or the form allows no set. */
const TOO_MANY_SETS: Record<WaitKind, number> = {
  'two-sided': 4,
  closed: 4,
  edge: 4,
  'double-pair': 4,
  single: Infinity,
  'seven-pairs': 1,
  'thirteen-orphans': 1,
}

function knowledgeOf({ discards, passed, melds, visible }: Threat): Knowledge {
  const furiten = new Map<Kind, Furiten>()
  for (const tile of passed) furiten.set(kindOf(tile), 'passed')
  for (const tile of discards) furiten.set(kindOf(tile), 'own-discard')
  const shown = countKinds(visible)
  return { furiten, hidden: (kind) => COPIES - shown[kind]!, sets: melds.length }
}

/** The hand holds the twelve other orphans and a pair of one, or else one of each and waits on them all. */
function againstOrphans(tile: Kind, { furiten, hidden }: Knowledge): RuledOut | null {
  const others = ORPHANS.filter((kind) => kind !== tile)
  const gone = others.find((kind) => !hidden(kind))
  if (gone !== undefined) return { reason: 'wall', tile: gone }
  const canHoldAPair = others.some((kind) => hidden(kind) > 1)
  const canWaitOnAll = hidden(tile) > 0 && !others.some((kind) => furiten.has(kind))
  return canHoldAPair || canWaitOnAll ? null : { reason: 'no-pair' }
}

function against(tile: Kind, { kind, held, alsoOn }: WaitingShape, known: Knowledge): RuledOut | null {
  const { furiten, hidden, sets } = known
  const own = furiten.get(tile)
  if (own) return { reason: own }
  if (sets >= TOO_MANY_SETS[kind]) return { reason: 'sets' }
  if (kind === 'thirteen-orphans') return againstOrphans(tile, known)
  if (held[0] === tile) return hidden(tile) < held.length ? { reason: 'count' } : null
  if (alsoOn !== undefined && furiten.has(alsoOn))
    return { reason: 'suji', tile: alsoOn, furiten: furiten.get(alsoOn)! }
  const gone = held.find((each) => !hidden(each))
  return gone === undefined ? null : { reason: 'wall', tile: gone }
}

/** One entry for each distinct kind among `tiles`, in their order. */
export function safetyOf(threat: Threat, tiles: readonly Tile[]): TileSafety[] {
  const known = knowledgeOf(threat)
  return [...new Set(tiles.map(kindOf))].map((tile) => {
    const waits = WAITING_SHAPES[tile]!.map((shape): WaitOnTile => ({
      kind: shape.kind,
      held: shape.held,
      ruledOut: against(tile, shape, known),
    }))
    const open = waits.filter((wait) => !wait.ruledOut).map((wait) => wait.kind)
    return { tile, hidden: known.hidden(tile), waits, open }
  })
}

/** Whether `a` is open to no kind of wait in more ways than `b` is. */
export function isAsSafe(a: TileSafety, b: TileSafety): boolean {
  // Every tile lists its kinds in the same order, so one pass pairs them off.
  let next = 0
  for (const kind of a.open) {
    next = b.open.indexOf(kind, next) + 1
    if (!next) return false
  }
  return true
}

/**
 * Whether `a` is as safe as `b`, and open to a strict subset of its kinds.
 * Counting waits would misrank tiles, so where neither is safer, nothing is said of the two.
 */
export const isSafer = (a: TileSafety, b: TileSafety): boolean =>
  isAsSafe(a, b) && b.open.some((kind) => !a.open.includes(kind))

interface WaitingShape {
  kind: WaitKind
  held: Kind[]
  /** The other end of a two-sided wait. */
  alsoOn?: Kind
}

function sequenceShapes(tile: Kind): WaitingShape[] {
  const rank = rankOf(tile)
  const below = [tile - 2, tile - 1]
  const above = [tile + 1, tile + 2]
  const shapes: WaitingShape[] = []
  if (rank >= 4) shapes.push({ kind: 'two-sided', held: below, alsoOn: tile - 3 })
  if (rank <= 6) shapes.push({ kind: 'two-sided', held: above, alsoOn: tile + 3 })
  if (rank >= 2 && rank <= 8) shapes.push({ kind: 'closed', held: [tile - 1, tile + 1] })
  if (rank === 3 || rank === 7) shapes.push({ kind: 'edge', held: rank === 3 ? below : above })
  return shapes
}

/** Every unfinished group that the tile completes. A wait of many sides is several of these at once. */
function shapesWaitingOn(tile: Kind): WaitingShape[] {
  const shapes = isHonour(tile) ? [] : sequenceShapes(tile)
  shapes.push(
    { kind: 'double-pair', held: [tile, tile] },
    { kind: 'single', held: [tile] },
    { kind: 'seven-pairs', held: [tile] },
  )
  if (isOrphan(tile)) shapes.push({ kind: 'thirteen-orphans', held: [] })
  return shapes
}

const WAITING_SHAPES = KINDS.map(shapesWaitingOn)
