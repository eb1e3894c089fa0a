/** What the Progress screen shows. */
import type { Day } from './days'
import type { DrillKind } from './drills'
import type { LevelChoice } from './session'

export interface DayTotals {
  day: Day
  answers: number
  reviews: number
  firstTries: number
  firstTriesRight: number
  firstTriesMs: number
}

export interface DayRating {
  day: Day
  kind: DrillKind
  rating: number
}

export interface BestRun {
  length: 'timed' | 'streak'
  kind: DrillKind
  level: LevelChoice
  /** Right answers. */
  score: number
  day: Day
}
