/** Goal reduction: set n any-tile jokers aside, and the tiles that bring the rest a step nearer are the waits. */
import { prospectOf } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import type { Position } from '@main/engine/position'
import type { Arrangement } from '@shared/analysis'
import type { GoalReduction, JokerShape } from '@shared/drills/joker-waits'
import type { Kind } from '@shared/tiles'
import { hasPair, heldIn } from '../common/features'

function waitsWith(position: Position, jokerFifthCopy: boolean): Kind[] {
  const { shanten, accepts } = prospectOf({ ...position, rules: { ...position.rules, jokerFifthCopy } })
  return shanten === 0 ? accepts.map(({ kind }) => kind) : []
}

/** The waits that exist only where a joker may be a fifth copy. */
export function waitsByFifthCopy(position: Position): Kind[] {
  const strict = waitsWith(position, false)
  return waitsWith(position, true).filter((kind) => !strict.includes(kind))
}

function shapeOf(rest: Arrangement): JokerShape {
  if (rest.form !== 'standard') return 'special-form'
  const growsALooseTile = rest.groups.some((group) => group.shape !== 'pair' && heldIn(group).length < 2)
  if (hasPair(rest)) return growsALooseTile ? 'sticky' : 'floating'
  return growsALooseTile ? 'super-sticky' : 'headless'
}

export function reduceGoal(position: Position): GoalReduction {
  const rest = arrange(position.hand)
  const missing = rest.groups.flatMap((group) => group.slots).filter((slot) => slot.role === 'missing')
  return {
    shanten: missing.length - 1,
    shape: shapeOf(rest),
    rest,
    byFifthCopy: position.rules.jokerFifthCopy ? waitsByFifthCopy(position) : [],
  }
}
