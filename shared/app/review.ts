/** The review queue and the notebook. */
import { z } from 'zod'
import { questionKindSchema, type PracticeKind } from '../drills'
import type { Attempt, GameOrigin, Question } from '../drills/question'
import type { Level } from '../drills/spec'
import type { VariantId } from '../mahjong/variant'
import { message, type Message } from '../text/message'
import { roundTitle } from '../text/names'
import type { Day } from './days'
import type { Skipped } from './session'

export const MAX_NOTE_LENGTH = 2000
export const MAX_REVIEWS_A_DAY = 200

/** Only `learning` and `flagged` items come due. A flagged one keeps failing. */
export const ITEM_STATUSES = ['learning', 'flagged', 'learned', 'suspended', 'removed'] as const
export type ItemStatus = (typeof ITEM_STATUSES)[number]

export type FirstAnswer = Pick<Attempt, 'answer' | 'verdict' | 'cost' | 'help'>

/** How a question came into the queue. */
export interface Entry {
  question: Question
  reason: 'mistake' | 'slow' | 'starred' | 'added'
  origin?: GameOrigin
  /** Where it is from, in words. Only a database from the first release, or an export written by hand, has these. */
  caption?: string
  first?: FirstAnswer
}

export interface Easier {
  kind: PracticeKind
  theme: string
  level: Level
  variant: VariantId
}

export interface ReviewItem extends Entry {
  /** Made from the question, so that the same question is one item on every computer. */
  id: string
  enteredDay: Day
  dueDay: Day
  status: ItemStatus
  starred: boolean
  note: string
  /** Days on which it was missed again. */
  lapses: number
  /** What to practise first, if it is flagged. */
  easier?: Easier
}

/** What the player may do to an item. Each of these undoes its neighbour. */
export const ITEM_CHANGES = ['suspend', 'resume', 'remove', 'restore', 'star', 'unstar'] as const
export type ItemChange = (typeof ITEM_CHANGES)[number]

/** Worst first. `none` is an item that was answered rightly at first, or not at all. */
export const SIZES = ['blunder', 'mistake', 'close', 'none'] as const

export const notebookQuerySchema = z.strictObject({
  kind: questionKindSchema.optional(),
  /** Counts only with `kind`. */
  theme: z.string().max(100).optional(),
  size: z.enum(SIZES).optional(),
  /** Without it, all but the removed. */
  status: z.enum(ITEM_STATUSES).optional(),
  starred: z.boolean().optional(),
  fromDay: z.int().optional(),
  toDay: z.int().optional(),
  sort: z.enum(['newest', 'cost']),
  /** The `next` of the page before. */
  after: z
    .strictObject({ size: z.enum(SIZES), cost: z.int().min(0).max(100), day: z.int(), number: z.int() })
    .optional(),
})
export type NotebookQuery = z.infer<typeof notebookQuerySchema>

export interface NotebookPage {
  items: ReviewItem[]
  next?: NotebookQuery['after']
}

export interface QueueSummary {
  today: Day
  /** To review today, within the daily cap. */
  due: number
  /** More are due than the cap lets through. */
  isCapped: boolean
  reviewedToday: number
  /** When the next item comes due after today. */
  nextDay: Day | null
  /** Items that could not be asked since Machi started, and have not been removed. They are not counted as due. */
  skipped: Skipped[]
}

/** Where a question is from, such as "East 2, turn 7". */
export function captionOf({ origin, caption }: Pick<Entry, 'origin' | 'caption'>): Message | undefined {
  if (!origin) return caption === undefined ? undefined : message('common.verbatim', { text: caption })
  const { turn, speedOnly } = origin
  const round = roundTitle(origin)
  return turn ? message(speedOnly ? 'gameStory.placeForSpeed' : 'gameStory.place', { round, turn }) : round
}
