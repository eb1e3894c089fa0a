/** What the Today screen shows. */
import type { Topic } from '../drills'
import type { Subject } from '../drills/spec'
import type { Seat } from '../mahjong/game'
import type { Day } from './days'
import type { Habit } from './habits'
import type { LessonId } from './lessons'

export const DAILY_GOALS = [10, 20, 30, 50] as const

export interface SubjectStanding {
  subject: Subject
  /** From 1 to 5, with the share of the way to the next level. */
  level: number
  next: Topic | { lesson: LessonId }
}

export interface LastGame {
  id: string
  /** Null unless the game was finished, and the player's seat is known. */
  result: { scores: number[]; seat: Seat } | null
  /** Null until the game has been reviewed. */
  mistakes: number | null
  isCoached: boolean
}

export interface Today {
  /** The player has no history, and has not yet said what they play. */
  isFirstRun: boolean
  /** A beginner's first lesson, until they have done a lesson or answered a question. */
  firstLesson: LessonId | null
  /** The session that the button starts: its reviews, its new questions, and an estimate of its length. */
  reviews: number
  fresh: number
  minutes: number
  /** What some of the new questions aim at: the costliest habit in the player's games, or else their weakest theme. */
  focus: { habit: Habit } | Required<Topic> | null
  day: Day
  answered: number
  /** Today need not be one of them yet. */
  daysInARow: number
  /** From Monday. */
  week: { day: Day; answers: number }[]
  subjects: SubjectStanding[]
  lastGame: LastGame | null
}
