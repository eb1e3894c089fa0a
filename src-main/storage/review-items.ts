/** The review queue. Every read is a short walk along an index. */
import { createHash } from 'node:crypto'
import { statusOf, type Item } from '@main/learning/items'
import type { Day } from '@shared/app/days'
import type { NotebookQuery } from '@shared/app/review'
import type { Question } from '@shared/drills/question'
import { jsonIn, type Row, type Sql } from './database'
import { NotebookIndex } from './notebook'

/** An item last seen further ahead than this was seen under a wrong clock, and might never come due. */
const DAYS_AHEAD_ALLOWED = 7

const withSortedKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value

/** The same question is the same review item, however often and on whichever computer it is met. An author's answer makes it another. */
export const itemIdOf = ({ kind, body, authored }: Pick<Question, 'kind' | 'body' | 'authored'>): string =>
  createHash('sha256')
    .update(JSON.stringify(authored?.answer ? [kind, body, authored.answer] : [kind, body], withSortedKeys))
    .digest('hex')
    .slice(0, 32)

const itemFrom = (row: Row): Item => jsonIn(row.item) as Item

export class ReviewItems {
  private readonly notebook: NotebookIndex

  constructor(private readonly sql: Sql) {
    this.notebook = new NotebookIndex(sql)
  }

  find(id: string): Item | undefined {
    const row = this.sql('SELECT item FROM review_items WHERE id = ?').get(id)
    return row && itemFrom(row)
  }

  update(id: string, change: (before: Item | undefined) => Item | undefined): void {
    const before = this.find(id)
    const item = change(before)
    if (!item) return
    const isQueued = ['learning', 'flagged'].includes(statusOf(item))
    const { number } = this.sql(
      `INSERT INTO review_items (id, queued, due_day, last_day, item) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET
         queued = excluded.queued, due_day = excluded.due_day, last_day = excluded.last_day, item = excluded.item
       RETURNING number`,
    ).get(id, Number(isQueued), item.dueDay, item.lastDay, JSON.stringify(item))!
    this.notebook.move(Number(number), before, item)
  }

  /** The latest to come due are first, so that yesterday's mistakes never wait behind a backlog. */
  dueIds(today: Day, limit: number): string[] {
    const due = this.sql(
      'SELECT id FROM review_items WHERE queued AND due_day <= ? ORDER BY due_day DESC, number DESC LIMIT ?',
    ).all(today, limit)
    const stranded = this.sql('SELECT id FROM review_items WHERE queued AND last_day > ? LIMIT ?').all(
      today + DAYS_AHEAD_ALLOWED,
      limit - due.length,
    )
    return [...due, ...stranded].map((row) => String(row.id))
  }

  /** The due days of the first `limit` items to come due after `day`. */
  dueDaysAfter(day: Day, limit: number): Day[] {
    return this.sql('SELECT due_day FROM review_items WHERE queued AND due_day > ? ORDER BY due_day LIMIT ?')
      .all(day, limit)
      .map((row) => Number(row.due_day))
  }

  page(query: NotebookQuery, limit: number): { items: Item[]; next?: NotebookQuery['after'] } {
    const places = this.notebook.places(query, limit + 1)
    const read = this.sql('SELECT item FROM review_items WHERE number = ?')
    return {
      items: places.slice(0, limit).map(({ number }) => itemFrom(read.get(number)!)),
      next: places.length > limit ? places[limit - 1] : undefined,
    }
  }
}
