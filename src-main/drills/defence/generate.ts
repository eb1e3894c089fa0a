import { isSafer } from '@main/engine/defence'
import type { ThemeOf } from '@shared/drills'
import type { DefenceQuestion, SafetyRow } from '@shared/drills/defence'
import type { Level } from '@shared/drills/spec'
import type { TileSafety } from '@shared/mahjong/defence'
import { COPIES, isHonour, isTerminal, rankOf, type Kind } from '@shared/mahjong/tiles'
import { themesWhere, type GeneratorOptions } from '../kit/drill'
import { countNeighbours } from '../kit/features'
import { withASafeTile, withNoSafeTile } from './deal'

type Theme = ThemeOf<'defence'>

/**
 * What the answer is. `any` takes the hand as it comes, where the tile that looks safest usually is. Every other
 * sort seeks a hand in which another tile looks as safe or safer.
 */
type Sort = 'any' | 'number' | 'simple' | 'honour' | 'beats-an-honour'

interface DefenceLevel {
  /** The question has all the themes of one of these lists, and none of those that it shuns. */
  wants: Theme[][]
  shuns: Theme[]
  /** How many rivals, at least and at most, are open to no two-sided wait. */
  guarded?: [least: number, most: number]
  sorts: [Sort, weight: number][]
}

// prettier-ignore
const DEMANDS: Record<Level, DefenceLevel> = {
  1: { wants: [['own-discard']], shuns: ['passed'], sorts: [['any', 1]] },
  2: { wants: [['passed'], ['counting-copies']], shuns: ['own-discard'], sorts: [['any', 45], ['number', 55]] },
  3: { wants: [['suji']], shuns: ['wall'], sorts: [['any', 12], ['number', 12], ['simple', 76]] },
  4: {
    wants: [['wall'], ['counting-copies', 'close-rival']], shuns: [], guarded: [0, 2],
    sorts: [['number', 22], ['honour', 8], ['beats-an-honour', 70]],
  },
  5: {
    wants: [['close-rival']], shuns: [], guarded: [3, Infinity],
    sorts: [['number', 62], ['honour', 8], ['beats-an-honour', 30]],
  },
}

const FIRST_LEVEL_WITHOUT_SAFE_TILE = 3
/** After this many deals, the nearest question to its sort will do. Level 5 has the fewest to choose from. */
const mostDeals = (level: Level): number => (level === 5 ? 30 : 20)
/** A glance that leaves five tiles to choose from gives little away. */
const FAIR_GUESS = 1 / 5

const countGuardedRivals = (table: SafetyRow[]): number =>
  table.filter((row) => !row.best && !row.open.includes('two-sided')).length

export function defenceThemes(table: SafetyRow[]): Theme[] {
  const best = table.filter((row) => row.best)
  // Any wall among the orphans rules out thirteen orphans, which is not what players mean by a wall.
  const waits = best.flatMap((row) => row.waits).filter(({ kind }) => kind !== 'thirteen-orphans')
  const reasons = waits.map(({ ruledOut }) => ruledOut?.reason)
  const isUnsafe = best[0]!.open.length > 0
  return themesWhere({
    'own-discard': reasons.includes('own-discard'),
    passed: reasons.includes('passed'),
    suji: reasons.includes('suji'),
    wall: reasons.includes('wall'),
    honours: isUnsafe && best.some(({ tile }) => isHonour(tile)),
    'counting-copies': reasons.includes('count'),
    'close-rival': isUnsafe && countGuardedRivals(table) > 0,
  })
}

/** Nobody at a table would tell two tiles apart by thirteen orphans alone. */
const isClearlySafer = (a: TileSafety, b: TileSafety): boolean =>
  isSafer(a, b) && b.open.some((kind) => kind !== 'thirteen-orphans' && !a.open.includes(kind))

function suitsLevel(table: SafetyRow[], level: Level): boolean {
  const best = table.filter((row) => row.best)
  const isSafe = !best[0]!.open.length
  if (best.length > (isSafe ? 2 : 1)) return false
  if (!table.every((row) => row.best || isClearlySafer(best[0]!, row))) return false
  const { wants, shuns, guarded: [least, most] = [0, Infinity] } = DEMANDS[level]
  const guarded = countGuardedRivals(table)
  const themes = defenceThemes(table)
  const has = (theme: Theme): boolean => themes.includes(theme)
  return guarded >= least && guarded <= most && wants.some((all) => all.every(has)) && !shuns.some(has)
}

const outwardness = (tile: Kind): number => (isHonour(tile) ? 0 : Math.abs(rankOf(tile) - 5))

/** How safe a tile looks to a player who reads no pond: by its copies on show, by being near a 1 or 9, or by lying alone. */
const GLANCES: ((row: TileSafety, held: Kind[]) => number)[] = [
  ({ hidden }) => -hidden,
  ({ tile, hidden }) => COPIES * outwardness(tile) - hidden,
  ({ tile }, held) => -countNeighbours(held, tile),
]

/** The best chance that a glance has of finding the answer. */
function obviousness(answer: TileSafety, rivals: TileSafety[]): number {
  const held = [answer, ...rivals].map(({ tile }) => tile)
  const chances = GLANCES.map((glance) => {
    const own = glance(answer, held)
    if (rivals.some((rival) => glance(rival, held) > own)) return 0
    return 1 / (1 + rivals.filter((rival) => glance(rival, held) === own).length)
  })
  return Math.max(...chances)
}

/** How far a question is from its sort, where 0 is near enough. */
function shortfall(sort: Sort, answer: TileSafety, rivals: TileSafety[]): number {
  if (sort === 'any') return 0
  if (isHonour(answer.tile) !== (sort === 'honour')) return Infinity
  const tooObvious = Math.max(0, obviousness(answer, rivals) - FAIR_GUESS)
  if (sort === 'simple' && isTerminal(answer.tile)) return 1 + tooObvious
  // A hand without an honour is still nearer than one whose answer a glance is sure to find.
  if (sort === 'beats-an-honour' && !rivals.some(({ tile }) => isHonour(tile))) return 1 / 2 + tooObvious
  return tooObvious
}

export function proposer(options: GeneratorOptions): () => DefenceQuestion | undefined {
  const { level, random, theme } = options
  const { sorts } = DEMANDS[level]
  const asked = sorts.filter(([each]) => (each === 'honour') === (theme === 'honours'))
  const sort = random.weighted(theme && asked.length ? asked : sorts)
  let nearest: { question?: DefenceQuestion; short: number } = { short: Infinity }
  let deals = 0
  return () => {
    const candidates =
      level < FIRST_LEVEL_WITHOUT_SAFE_TILE
        ? withASafeTile(options)
        : withNoSafeTile(options, (safest, rivals) => shortfall(sort, safest, rivals) < nearest.short)
    for (const { table, write } of candidates) {
      if (!suitsLevel(table, level)) continue
      const rivals = table.filter((row) => !row.best)
      const short = Math.max(...table.filter((row) => row.best).map((row) => shortfall(sort, row, rivals)))
      if (!short) return write()
      if (short < nearest.short) nearest = { question: write(), short }
    }
    return ++deals < mostDeals(level) ? undefined : nearest.question
  }
}
