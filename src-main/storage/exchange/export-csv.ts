import type { DatabaseSync } from 'node:sqlite'
import { stringify } from 'csv-stringify/sync'
import { writeStream, type ExportOrder } from './write-stream'

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\ufeff'

const ATTEMPTS = `
  SELECT attempts.id, strftime('%Y-%m-%dT%H:%M:%fZ', answered_at / 1000.0, 'unixepoch') AS answered_at,
         date(day * 86400, 'unixepoch') AS day, mode, kind AS drill, level,
         (SELECT group_concat(value, ' ') FROM json_each(themes)) AS themes, verdict, round(cost, 3) AS cost,
         duration_ms, question ->> 'hand' AS hand, question, answer, item ->> 'note' AS note
  FROM attempts LEFT JOIN review_items ON review_items.id = item_id ORDER BY stamp, attempts.id`

/** Spreadsheets take text for a formula, number, date or truth value unless it begins with an ordinary word. */
const MAY_BE_MISREAD =
  /^(?!\p{L})|^(true|false)\s*$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d/iu

const asText = (note: unknown): unknown =>
  typeof note === 'string' && note && MAY_BE_MISREAD.test(note) ? `'${note}` : note

const line = (cells: unknown[]): string =>
  stringify([cells], { record_delimiter: 'windows', quoted_match: /[\r\n;\t]/, escape_formulas: true })

function* pieces(database: DatabaseSync): Generator<string> {
  const attempts = database.prepare(ATTEMPTS)
  yield BYTE_ORDER_MARK + line(attempts.columns().map(({ name }) => name))
  for (const row of attempts.iterate()) yield line(Object.values({ ...row, note: asText(row.note) }))
}

export const exportCsv = (order: ExportOrder, report: (fraction: number) => void): void =>
  writeStream(order, ['attempts'], pieces, report)
