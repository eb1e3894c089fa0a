import { prospectOf } from '@main/engine/analyse'
import { positionOf } from '@main/engine/position'
import type { QuestionOf } from '@shared/drills'
import type { JokerShape } from '@shared/drills/joker-waits'
import type { Level } from '@shared/drills/spec'
import { handOf, newDealer, takeCompleteTiles, withoutRandom } from '../common/deal'
import { longestSuit } from '../common/features'
import { questionFrom } from '../common/hand-question'
import type { Brief } from '../drill'
import { reduceGoal, waitsByFifthCopy } from './reduction'

interface Sort {
  jokers: number
  /** Sets that share the pair's suit. */
  inSuit: number
  /** The most tiles in one suit. */
  longest?: number
  shapes?: JokerShape[]
  byFifthCopy?: true
}

/** More would test patience, not sight. */
const MOST_WAITS = 14

const SORTS: Record<Level, Sort[]> = {
  1: [{ jokers: 1, inSuit: 0, longest: 5, shapes: ['floating'] }],
  2: [
    { jokers: 1, inSuit: 0, longest: 6, shapes: ['sticky'] },
    { jokers: 1, inSuit: 0, longest: 6, shapes: ['headless'] },
  ],
  3: [
    { jokers: 1, inSuit: 2 },
    { jokers: 2, inSuit: 0, longest: 5 },
  ],
  4: [
    { jokers: 2, inSuit: 1, shapes: ['sticky', 'super-sticky', 'headless'] },
    { jokers: 2, inSuit: 2 },
  ],
  5: [
    { jokers: 3, inSuit: 0 },
    { jokers: 3, inSuit: 2 },
    { jokers: 2, inSuit: 3 },
    { jokers: 1, inSuit: 3, byFifthCopy: true },
  ],
}

export function proposer(brief: Brief): () => QuestionOf<'joker-waits'> | undefined {
  const { random, rules } = brief
  const sort = random.pick(SORTS[brief.level])
  return () => {
    const tiles = withoutRandom(random, takeCompleteTiles(newDealer(brief), 4, sort.inSuit), sort.jokers + 1)
    if (longestSuit(tiles) > (sort.longest ?? Infinity)) return undefined
    const position = positionOf({ ...handOf(tiles), jokers: Array<string>(sort.jokers).fill('any') }, rules)
    const { shanten, accepts } = prospectOf(position)
    if (shanten !== 0 || accepts.length > MOST_WAITS) return undefined
    const fifthCopyMatters = waitsByFifthCopy(position).length > 0
    if (fifthCopyMatters ? brief.level < 4 : sort.byFifthCopy) return undefined
    if (sort.shapes && !sort.shapes.includes(reduceGoal(position).shape)) return undefined
    return { ...questionFrom(position), fifthCopyMatters }
  }
}
