import { analyse } from '@main/engine/analyse'
import { isSafer } from '@main/engine/defence'
import { positionOf } from '@main/engine/position'
import type { ThemeOf } from '@shared/drills'
import type { DefenceQuestion, SafetyRow } from '@shared/drills/defence'
import type { Level } from '@shared/drills/spec'
import { isHonour, isOrphan } from '@shared/tiles'
import { handOf, newDealer } from '../common/deal'
import { themesWhere, type Brief } from '../drill'
import { questionAt, safetyTable } from './question'
import { momentsOfDefence } from './table'

type Theme = ThemeOf<'defence'>

/** A pond shorter than this says too little. */
const SHORTEST_POND = 5
const FIRST_LEVEL_WITHOUT_SAFE_TILE = 3

interface Demand {
  /** The question has one of these themes, and none of those that it shuns. */
  wants: Theme[]
  shuns: Theme[]
  /** How many rivals, at least and at most, are open to no two-sided wait. */
  guarded?: [least: number, most: number]
}

const DEMANDS: Record<Level, Demand> = {
  1: { wants: ['own-discard'], shuns: ['passed'] },
  2: { wants: ['passed', 'counting-copies'], shuns: ['own-discard'] },
  3: { wants: ['suji'], shuns: ['wall'] },
  4: { wants: ['wall', 'honours'], shuns: [], guarded: [0, 1] },
  5: { wants: ['close-rival'], shuns: [], guarded: [2, Infinity] },
}

const countGuardedRivals = (table: SafetyRow[]): number =>
  table.filter((row) => !row.best && !row.open.includes('two-sided')).length

export function themesOf(table: SafetyRow[]): Theme[] {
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

function suitsLevel(table: SafetyRow[], level: Level): boolean {
  const best = table.filter((row) => row.best)
  const isSafe = !best[0]!.open.length
  if (best.length > (isSafe ? 2 : 1)) return false
  // The only honour among middle tiles would be picked without a thought.
  if (!isSafe && isHonour(best[0]!.tile) && table.filter(({ tile }) => isOrphan(tile)).length < 2)
    return false
  if (!table.every((row) => row.best || isSafer(best[0]!, row))) return false
  const { wants, shuns, guarded: [least, most] = [0, Infinity] } = DEMANDS[level]
  const guarded = countGuardedRivals(table)
  const themes = themesOf(table)
  const has = (theme: Theme): boolean => themes.includes(theme)
  return guarded >= least && guarded <= most && wants.some(has) && !shuns.some(has)
}

export const proposer = (brief: Brief) => (): DefenceQuestion | undefined => {
  const { level, rules } = brief
  for (const moment of momentsOfDefence(newDealer(brief))) {
    const { players, player, declarer, holdsSafeTile } = moment
    if (holdsSafeTile !== level < FIRST_LEVEL_WITHOUT_SAFE_TILE) continue
    if (players[declarer]!.pond.length < SHORTEST_POND || !suitsLevel(safetyTable(moment), level)) continue
    const hasWon = analyse(positionOf(handOf(players[player]!.tiles), rules)).shanten < 0
    return hasWon ? undefined : questionAt(moment, rules)
  }
  return undefined
}
