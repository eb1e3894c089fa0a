import { prospectOf } from '@main/engine/analyse'
import type { Position } from '@main/engine/position'
import type { HandQuestion } from '@shared/drills/hand-question'
import type { JokerShape } from '@shared/drills/joker-waits'
import type { Level } from '@shared/drills/spec'
import { withoutRandom } from '../common/deal'
import type { Brief } from '../drill'
import { castJokers, hasOwnRule, leadOnly } from '../jokers/cast'
import { dealAround, loosened, type Build } from '../jokers/deal'
import { patiently } from '../jokers/patience'
import { questionWith, seatHand } from '../jokers/table'
import { couldUseAFifthCopy, fifthCopyDecides, ownRuleDecides, shapeWithoutJokers } from './reduction'

interface Sort extends Build {
  jokers: number
  waits: [least: number, most: number]
  shapes?: JokerShape[]
  byFifthCopy?: true
}

/** More would test patience, not sight. */
const MOST_WAITS = 14
/** Not all, or a player would learn that one of the obvious waits is always false. */
const OWN_RULE_SHARE = 0.85
const TRIES_PER_STAGE = 25

const SORTS: Record<Level, [Sort, weight: number][]> = {
  1: [[{ jokers: 1, inSuit: 0, waits: [1, 4], longest: 5 }, 1]],
  2: [
    [{ jokers: 1, inSuit: 0, waits: [2, 10], longest: 7, shapes: ['sticky', 'headless', 'super-sticky'] }, 1],
  ],
  3: [
    [{ jokers: 1, inSuit: 2, waits: [3, MOST_WAITS] }, 1],
    [{ jokers: 2, inSuit: 0, waits: [2, 8], longest: 6 }, 1],
  ],
  4: [
    [{ jokers: 2, inSuit: 1, waits: [4, MOST_WAITS] }, 4],
    [{ jokers: 2, inSuit: 2, waits: [3, MOST_WAITS] }, 4],
    [{ jokers: 2, inSuit: 2, waits: [3, MOST_WAITS], sevenPairs: true }, 1],
  ],
  5: [
    [{ jokers: 3, inSuit: 1, waits: [4, MOST_WAITS] }, 2],
    [{ jokers: 2, inSuit: 3, waits: [5, MOST_WAITS] }, 2],
    [{ jokers: 2, inSuit: 2, waits: [2, MOST_WAITS], byFifthCopy: true }, 1],
  ],
}

function hasShapeOf({ shapes, byFifthCopy }: Sort, position: Position): boolean {
  if (shapes && !shapes.includes(shapeWithoutJokers(position.hand))) return false
  return !byFifthCopy || fifthCopyDecides(position)
}

export function proposer(brief: Brief): () => HandQuestion | undefined {
  const { random, level } = brief
  const sort = random.weighted(SORTS[level])
  const whole = castJokers(brief, sort.jokers)
  const turnsOnRule = random.chance(OWN_RULE_SHARE)

  return patiently(TRIES_PER_STAGE, (demands) => {
    const cast = demands.wholeCast ? whole : leadOnly(whole)
    const deal = dealAround(brief, demands.level ? sort : loosened(sort), cast.jokers)
    if (!deal) return undefined
    const { dealer, table, complete } = deal
    const position = seatHand(dealer, table, withoutRandom(random, complete, 1), cast)
    if (demands.level && sort.byFifthCopy && !couldUseAFifthCopy(position.hand)) return undefined

    const { shanten, accepts } = prospectOf(position)
    const [least, most] = demands.level ? sort.waits : [1, MOST_WAITS]
    if (shanten !== 0 || accepts.length < least || accepts.length > most) return undefined
    if (accepts.some(({ left }) => !left)) return undefined
    if (demands.point && turnsOnRule && hasOwnRule(cast) && !ownRuleDecides(position, accepts.length))
      return undefined
    if (demands.level && !hasShapeOf(sort, position)) return undefined
    return level < 4 && fifthCopyDecides(position) ? undefined : questionWith(position, cast.jokers)
  })
}
