/** The rows of the player's history. Everything else in `learning` is worked out from these alone. */
import type { Day } from '@shared/app/days'
import type { Entry, ItemChange } from '@shared/app/review'
import type { LevelChoice, SessionLength } from '@shared/app/session'
import type { DrillKind } from '@shared/drills'
import type { Attempt } from '@shared/drills/question'

/** Only `practice` is a first try at a generated question. */
export type AnswerMode = 'practice' | 'review' | 'retry' | 'list'

export interface SessionRecord {
  id: string
  startedAt: number
  length: SessionLength['type']
  /** These three are set where the session is of one drill. */
  kind?: DrillKind
  level?: LevelChoice
  theme?: string
}

export interface SetPlace {
  setId: string
  problemId: string
}

export interface AttemptRecord extends Attempt {
  day: Day
  mode: AnswerMode
  /** Right but slow, while the player had asked for such answers to be reviewed. */
  slow: boolean
  /** The review item that this answer makes or goes back to. */
  itemId?: string
  /** Set as it is recorded, where it was asked in a problem set. */
  inSet?: SetPlace
}

export type ReviewAct = { type: 'add'; entry: Entry } | { type: 'note'; note: string } | { type: ItemChange }

export interface ReviewActRecord {
  id: string
  itemId: string
  actedAt: number
  day: Day
  act: ReviewAct
}
