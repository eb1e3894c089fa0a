/** What answers and the player's acts do to a review item, and when it comes back: FSRS-6, in whole days. */
import { Rating } from 'ts-fsrs'
import { FSRS6_DEFAULT_WEIGHTS, FSRS6Model } from 'ts-fsrs/models/fsrs-6'
import type { Day } from '@shared/app/days'
import type { Easier, Entry, ItemChange, ItemStatus, ReviewItem } from '@shared/app/review'
import { isForPractice, specOf } from '@shared/drills'
import { countsAsRight } from '@shared/drills/help'
import { questionIn, variantAsked, type Question } from '@shared/drills/question'
import { LEVELS } from '@shared/drills/spec'
import type { AttemptRecord, ReviewActRecord } from './history'
import type { Skill } from './ratings'

const RETENTION = 0.85

const GRADES = { missed: Rating.Again, slow: Rating.Hard, right: Rating.Good } as const
type Recall = keyof typeof GRADES

interface Schedule {
  /** Null until the first answer. */
  memory: { stability: number; difficulty: number } | null
  lastDay: Day
  dueDay: Day
}

const model = FSRS6Model.create({
  config: { weights: [...FSRS6_DEFAULT_WEIGHTS], enableShortTerm: false, numRelearningSteps: 0 },
})

function reschedule(before: Schedule | undefined, recall: Recall, day: Day): Schedule {
  // A clock that was set back counts as no time passed.
  const elapsedDays = before ? Math.max(0, day - before.lastDay) : 0
  const memory = model.step({ memoryState: before?.memory ?? null, rating: GRADES[recall], elapsedDays })
  const interval = recall === 'missed' ? 1 : model.nextInterval(memory, RETENTION)
  return { memory, lastDay: day, dueDay: day + interval }
}

/** An item is learned, and leaves the queue, once it could wait this long or was right this often running. */
const LEARNED_DAYS = 60
const RIGHT_TO_LEARN = 4
const LAPSES_TO_FLAG = 3
const RIGHT_TO_UNFLAG = 2

export interface Item extends Schedule {
  id: string
  entry: Entry
  enteredDay: Day
  /** Answers since it entered. After one, it is asked as a variant. */
  retries: number
  lapses: number
  rightInARow: number
  starred: boolean
  suspended: boolean
  removed: boolean
  note: string
}

export function statusOf(item: Item): ItemStatus {
  if (item.removed) return 'removed'
  if (item.suspended) return 'suspended'
  if (item.dueDay - item.lastDay >= LEARNED_DAYS || item.rightInARow >= RIGHT_TO_LEARN) return 'learned'
  return item.lapses >= LAPSES_TO_FLAG && item.rightInARow < RIGHT_TO_UNFLAG ? 'flagged' : 'learning'
}

/** A level down, on whichever of the question's themes the player is weakest at. */
function easierThan({ kind, level, themes, body }: Question, skill: Skill): Easier | undefined {
  const offsetOf = (theme: string): number => skill.themes[theme]?.offset ?? 0
  const known = themes.filter((theme) => specOf(kind).themes.includes(theme))
  const [theme] = known.sort((a, b) => offsetOf(a) - offsetOf(b))
  if (!isForPractice(kind)) return undefined
  return theme
    ? {
        kind,
        theme,
        level: LEVELS.findLast((each) => each < level) ?? level,
        variant: variantAsked({ body }),
      }
    : undefined
}

export function shownItem(item: Item, skill: Skill): ReviewItem {
  const { id, entry, enteredDay, dueDay, starred, note, lapses } = item
  const status = statusOf(item)
  const easier = status === 'flagged' ? easierThan(entry.question, skill) : undefined
  return { ...entry, id, enteredDay, dueDay, starred, note, lapses, status, easier }
}

const newItem = (id: string, entry: Entry, schedule: Schedule): Item => ({
  ...schedule,
  id,
  entry,
  enteredDay: schedule.lastDay,
  retries: 0,
  lapses: 0,
  rightInARow: 0,
  starred: false,
  suspended: false,
  removed: false,
  note: '',
})

function recallOf(attempt: AttemptRecord): Recall {
  if (!countsAsRight(attempt)) return 'missed'
  return attempt.slow ? 'slow' : 'right'
}

export function itemAfterAttempt(
  id: string,
  before: Item | undefined,
  attempt: AttemptRecord,
): Item | undefined {
  const { answer, verdict, cost, help, day, mode } = attempt
  const recall = recallOf(attempt)
  const missed = recall === 'missed'
  const first = { answer, verdict, cost, help }
  if (!before) {
    if (recall === 'right') return undefined
    const entry: Entry = {
      question: questionIn(attempt),
      reason: missed ? 'mistake' : 'slow',
      first,
    }
    return newItem(id, entry, reschedule(undefined, recall, day))
  }

  const item = {
    ...before,
    entry: before.entry.first || before.retries ? before.entry : { ...before.entry, first },
    retries: before.retries + 1,
    // Only a new mistake brings back what the player removed.
    removed: before.removed && !(missed && (mode === 'practice' || mode === 'list')),
  }
  // Neither a second answer in a day, nor a right one with the explanation just read, says what is remembered.
  const isRepeat = before.memory !== null && before.lastDay === day
  if (isRepeat ? !missed || before.rightInARow === 0 : !missed && mode !== 'review') return item
  return {
    ...item,
    ...reschedule(before, recall, day),
    lapses: before.lapses + Number(missed),
    rightInARow: missed ? 0 : before.rightInARow + 1,
  }
}

function itemAfterAdding(id: string, before: Item | undefined, entry: Entry, day: Day): Item {
  const starred = entry.reason === 'starred'
  // A starred question has only just been answered.
  const fresh: Schedule = { memory: null, lastDay: day, dueDay: starred ? day + 1 : day }
  if (!before) return { ...newItem(id, entry, fresh), starred }
  const item = { ...before, starred: before.starred || starred, removed: false, suspended: false }
  return statusOf(item) === 'learned' ? { ...item, ...fresh, lapses: 0, rightInARow: 0 } : item
}

/** What puts an item back where it was before it was added. A learned one has started its schedule afresh. */
export function undoOfAdding(before: Item | undefined): ItemChange[] | undefined {
  if (!before) return ['remove']
  if (before.removed) return before.suspended ? ['suspend', 'remove'] : ['remove']
  return before.suspended ? ['suspend'] : undefined
}

export function itemAfterAct(
  item: Item | undefined,
  { itemId, act, day }: ReviewActRecord,
): Item | undefined {
  if (act.type === 'add') return itemAfterAdding(itemId, item, act.entry, day)
  if (!item) return undefined
  switch (act.type) {
    case 'note':
      return { ...item, note: act.note }
    case 'suspend':
    case 'resume':
      return { ...item, suspended: act.type === 'suspend' }
    case 'remove':
    case 'restore':
      return { ...item, removed: act.type === 'remove' }
    case 'star':
      return { ...item, starred: true, removed: false }
    case 'unstar':
      // An item that only its star kept in the queue leaves with it.
      return {
        ...item,
        starred: false,
        removed: item.removed || (item.entry.reason === 'starred' && !item.lapses),
      }
  }
}
