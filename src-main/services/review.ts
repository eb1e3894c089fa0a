/** Review: today's queue and the notebook. */
import { randomUUID } from 'node:crypto'
import type { ReviewAct } from '@main/learning/history'
import { shownItem, undoOfAdding, type Item } from '@main/learning/items'
import { trackAsked } from '@main/learning/ratings'
import { itemIdOf } from '@main/storage/review-items'
import { localDay, type Day } from '@shared/app/days'
import type { Entry, FirstAnswer, ReviewItem } from '@shared/app/review'
import { questionIn, withoutSecret, type Question } from '@shared/drills/question'
import type { HandlersOf } from '@shared/ipc/call'
import type { REVIEW_CALLS } from '@shared/ipc/practice'
import { fail, ok, type Failure, type Result } from '@shared/result'
import type { Context } from './context'

export interface ReviewContext extends Context {
  /** Why each item that was skipped could not be asked. It is not stored, so a later version tries them again. */
  skippedItems: Map<string, Failure>
}

export interface TodaysQueue {
  today: Day
  /** Within the daily cap. */
  dueIds: string[]
  isCapped: boolean
  reviewedToday: number
}

/** How far into a backlog to look for items that are wanted. */
const MOST_LOOKED_AT = 2000

export function todaysQueue(
  { storage, now, skippedItems }: ReviewContext,
  isWanted?: (question: Question) => boolean,
): TodaysQueue {
  const today = localDay(now())
  const reviewedToday = storage.totals.days(today, today)[0]?.reviews ?? 0
  const room = Math.max(0, storage.settings.read().reviewsADay - reviewedToday)
  const ids: string[] = []
  for (const id of storage.items.dueIds(today, isWanted ? MOST_LOOKED_AT : room + 1 + skippedItems.size)) {
    if (ids.length > room) break
    if (!skippedItems.has(id) && (!isWanted || isWanted(storage.items.find(id)!.entry.question))) ids.push(id)
  }
  return { today, dueIds: ids.slice(0, room), isCapped: ids.length > room, reviewedToday }
}

const PAGE = 30
const NO_ITEM = fail('not-found', 'notFound.item')

export function reviewService(context: ReviewContext): HandlersOf<typeof REVIEW_CALLS> {
  const { storage, questions, now } = context

  function shown(item: Item): ReviewItem {
    const { question } = item.entry
    const skill = storage.totals.skill(trackAsked(question))
    return { ...shownItem(item, skill), question: { ...question, body: withoutSecret(question.body) } }
  }

  function record(itemId: string, act: ReviewAct): ReviewItem {
    const actedAt = now()
    storage.history.addAct({ id: randomUUID(), itemId, actedAt, day: localDay(actedAt), act })
    return shown(storage.items.find(itemId)!)
  }

  const change = (itemId: string, act: ReviewAct): Result<ReviewItem> =>
    storage.items.find(itemId) ? ok(record(itemId, act)) : NO_ITEM

  /** An attempt's item and what it would enter as. The notebook explains an item under the item's own id. */
  function starTarget(id: string): (Pick<Entry, 'question' | 'first'> & { itemId: string }) | undefined {
    const attempt = storage.attempts.find(id)
    if (!attempt) {
      const entry = storage.items.find(id)?.entry
      return entry && { itemId: id, question: entry.question, first: entry.first }
    }
    const { answer, verdict, cost, help, itemId = itemIdOf(attempt) } = attempt
    return { itemId, question: questionIn(attempt), first: { answer, verdict, cost, help } }
  }

  return {
    'review.queue'() {
      const { dueIds, ...queue } = todaysQueue(context)
      const [nextDay = null] = queue.isCapped ? [queue.today + 1] : storage.items.dueDaysAfter(queue.today, 1)
      const skipped = [...context.skippedItems]
        .filter(([itemId]) => storage.items.find(itemId)?.removed === false)
        .map(([itemId, failure]) => ({ itemId, failure }))
      return ok({ ...queue, due: dueIds.length, nextDay, skipped })
    },

    'review.notebook'(query) {
      const { items, next } = storage.items.page(query, PAGE)
      return ok({ items: items.map(shown), next })
    },

    async 'review.explain'(id) {
      const item = storage.items.find(id)
      if (!item) return NO_ITEM
      const { question, first } = item.entry
      const body = withoutSecret(question.body)
      const facts = { ...question, body, id, itemId: id, answeredAt: 0, durationMs: 0, starred: item.starred }
      if (!first) {
        const solved = await questions.run('explainSolution', question)
        return solved.ok ? ok({ ...facts, ...solved.value }) : solved
      }
      const graded = await questions.run('grade', { question, answer: first.answer })
      return graded.ok ? ok({ ...facts, ...graded.value, ...first }) : graded
    },

    async 'review.add'({ answer, ...readyMade }) {
      const checked = await questions.run('checkQuestion', readyMade)
      if (!checked.ok) return checked
      const question = checked.value
      const entry: Entry = { question, reason: 'added', origin: readyMade.origin }
      if (answer !== undefined) {
        const graded = await questions.run('grade', { question, answer })
        if (!graded.ok) return graded
        entry.first = { answer, verdict: graded.value.verdict, cost: graded.value.cost } as FirstAnswer
      }
      const id = itemIdOf(question)
      const before = storage.items.find(id)
      const item = before && shown(before)
      if (item?.status === 'learning' || item?.status === 'flagged') return ok({ item, isNew: false })
      return ok({ item: record(id, { type: 'add', entry }), isNew: true, undo: undoOfAdding(before) })
    },

    'review.questionFrom': (position) => questions.run('questionFromPosition', position),

    'review.star'({ attemptId, starred }) {
      const target = starTarget(attemptId)
      if (!target) return fail('not-found', 'notFound.answer')
      const { itemId, ...entry } = target
      if (!starred) return change(itemId, { type: 'unstar' })
      // Adding also brings back an item that is learned, suspended or removed.
      return ok(record(itemId, { type: 'add', entry: { ...entry, reason: 'starred' } }))
    },

    'review.change': ({ itemId, change: type }) => change(itemId, { type }),
    'review.note': ({ itemId, note }) => change(itemId, { type: 'note', note }),
  }
}
