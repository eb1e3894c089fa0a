/**
 * The notebook's index. An item is listed once for each scope that finds it: everything, its drill, and each of
 * its themes. A page merges the heads of at most 16 sorted lists, so no filter ever reads past what it shows.
 */
import { statusOf, type Item } from '@main/learning/items'
import { ITEM_STATUSES, SIZES, type NotebookQuery } from '@shared/app/review'
import type { Sql } from './database'

type NotebookCursor = NonNullable<NotebookQuery['after']>
type Size = NotebookCursor['size']
type NotebookList = [scope: string, status: string, size: Size]

/** Costs are kept in hundredths, so that a range of days can be looked up within each cost in turn. */
const COSTS = Array.from({ length: 101 }, (_, cost) => cost)
const FAR = Number.MAX_SAFE_INTEGER

const IN_LIST = 'scope = ? AND status = ? AND size = ? AND day >= ? AND (day, number) < (?, ?)'
const BY_DAY = `SELECT size, cost, day, number FROM notebook WHERE ${IN_LIST} ORDER BY day DESC, number DESC LIMIT ?`
const BY_COST = `
  SELECT size, cost, day, number FROM notebook INDEXED BY notebook_by_cost
  WHERE ${IN_LIST} AND cost IN (SELECT value FROM json_each(?))
  ORDER BY cost DESC, day DESC, number DESC LIMIT ?`

const scopeOf = ({ starred, kind, theme }: Pick<NotebookQuery, 'starred' | 'kind' | 'theme'>): string =>
  `${starred ? '*' : ''}${kind ?? ''}${kind && theme ? `/${theme}` : ''}`

/** Drills measure cost in their own ways, so the size of a mistake ranks first. */
const rankOf = (size: Size): number => SIZES.indexOf(size)

function listsOf(item: Item): NotebookList[] {
  const { question, first } = item.entry
  const { kind, themes } = question
  const size = !first || first.verdict === 'best' || first.help === 'shown' ? 'none' : first.verdict
  const filters = [{}, { kind }, ...themes.map((theme) => ({ kind, theme }))]
  const starred = item.starred ? filters.map((filter) => ({ ...filter, starred: true })) : []
  return [...new Set([...filters, ...starred].map(scopeOf))].map((scope) => [scope, statusOf(item), size])
}

export class NotebookIndex {
  constructor(private readonly sql: Sql) {}

  move(number: number, before: Item | undefined, item: Item): void {
    const [from, to] = [before ? listsOf(before) : [], listsOf(item)]
    if (from.join() === to.join()) return
    const cost = Math.round((item.entry.first?.cost ?? 0) * 100)
    for (const list of from)
      this.sql(
        'DELETE FROM notebook WHERE scope = ? AND status = ? AND size = ? AND day = ? AND number = ?',
      ).run(...list, item.enteredDay, number)
    for (const list of to)
      this.sql('INSERT INTO notebook (scope, status, size, day, number, cost) VALUES (?, ?, ?, ?, ?, ?)').run(
        ...list,
        item.enteredDay,
        number,
        cost,
      )
  }

  places(query: NotebookQuery, limit: number): NotebookCursor[] {
    const statuses = query.status ? [query.status] : ITEM_STATUSES.filter((status) => status !== 'removed')
    const sizes = query.size ? [query.size] : SIZES
    const byCost = Number(query.sort === 'cost')
    return statuses
      .flatMap((status) => sizes.flatMap((size) => this.head([scopeOf(query), status, size], query, limit)))
      .sort(
        (a, b) =>
          byCost * (rankOf(a.size) - rankOf(b.size) || b.cost - a.cost) ||
          b.day - a.day ||
          b.number - a.number,
      )
      .slice(0, limit)
  }

  private head(
    list: NotebookList,
    { sort, after, fromDay = -FAR, toDay = FAR }: NotebookQuery,
    limit: number,
  ): NotebookCursor[] {
    const top = { day: toDay, number: FAR }
    const read = (text: string, below: typeof top, ...more: string[]): NotebookCursor[] =>
      this.sql(text).all(...list, fromDay, below.day, below.number, ...more, limit) as NotebookCursor[]
    if (sort === 'newest') return read(BY_DAY, after ?? top)
    const [, , size] = list
    if (after && rankOf(size) < rankOf(after.size)) return []
    const within = after?.size === size ? after : undefined
    return [
      ...(within ? read(BY_COST, within, `[${within.cost}]`) : []),
      ...read(BY_COST, top, `[${COSTS.slice(0, within?.cost).join()}]`),
    ]
  }
}
