/** Writes the history out, as JSON that Machi reads back or as CSV for a spreadsheet. */
import { fsyncSync, writeFileSync } from 'node:fs'
import type { DatabaseSync } from 'node:sqlite'
import type { Question } from '@shared/drills/question'
import { jsonIn, openToRead, withDatabase } from '../database'
import { withFile } from '../files'
import { itemIdOf } from '../review-items'
import { SettingsTable } from '../settings'
import { COLLECTIONS, columnsOf, EXPORT_FORMAT, EXPORT_VERSION, recordFrom } from './collections'
import { asText, BYTE_ORDER_MARK, csvLine } from './csv'

const BLOCK_LENGTH = 2 ** 18

export interface ExportPaths {
  database: string
  to: string
}

/** Writes the pieces, about one to a row of `tables`, from one snapshot of the database and in constant memory. */
function writeStream(
  { database: file, to }: ExportPaths,
  tables: string[],
  pieces: (database: DatabaseSync) => Iterable<string>,
  report: (fraction: number) => void,
): void {
  withDatabase(openToRead(file), (database) =>
    withFile(to, 'wx', (descriptor) => {
      database.exec('BEGIN')
      const counts = tables.map(
        (table) => database.prepare(`SELECT count(*) AS total FROM ${table}`).get()!.total,
      )
      const total = counts.reduce<number>((sum, count) => sum + Number(count), 1)
      let block = ''
      let done = 0
      for (const piece of pieces(database)) {
        block += piece
        done++
        if (block.length < BLOCK_LENGTH) continue
        writeFileSync(descriptor, block)
        block = ''
        report(Math.min(1, done / total))
      }
      writeFileSync(descriptor, block)
      fsyncSync(descriptor)
    }),
  )
}

/** One JSON document, with a record on each line. */
function* jsonPieces(database: DatabaseSync): Generator<string> {
  yield `{"format":"${EXPORT_FORMAT}","version":${EXPORT_VERSION},\n`
  yield `"settings":${JSON.stringify(new SettingsTable(database).chosen())}`
  for (const [name, collection] of Object.entries(COLLECTIONS)) {
    if (collection.isOptional && !database.prepare(`SELECT 1 FROM ${collection.table}`).get()) continue
    yield `,\n"${name}":[`
    const rows = database.prepare(
      `SELECT ${columnsOf(collection).join()} FROM ${collection.table} ORDER BY ${collection.order}`,
    )
    let separator = '\n'
    for (const row of rows.iterate()) {
      yield separator + JSON.stringify(recordFrom(collection, row))
      separator = ',\n'
    }
    yield '\n]'
  }
  yield '}\n'
}

export const exportJson = (paths: ExportPaths, report: (fraction: number) => void): void =>
  writeStream(
    paths,
    Object.values(COLLECTIONS).map(({ table }) => table),
    jsonPieces,
    report,
  )

/** A right answer names no item, but its question may have become one since, as by a star. */
const ATTEMPTS = `
  SELECT attempts.id, strftime('%Y-%m-%dT%H:%M:%fZ', answered_at / 1000.0, 'unixepoch') AS answered_at,
         date(day * 86400, 'unixepoch') AS day, mode, kind AS drill, level,
         (SELECT group_concat(value, ' ') FROM json_each(themes)) AS themes, verdict, round(cost, 3) AS cost,
         duration_ms, question ->> 'hand' AS hand, question, answer, item ->> 'note' AS note, help
  FROM attempts LEFT JOIN review_items ON review_items.id = coalesce(item_id, item_id_of(kind, question))
  ORDER BY stamp, attempts.id`

const UNANSWERED = { verdict: null, cost: null, answer: null }

function* csvPieces(database: DatabaseSync): Generator<string> {
  database.function('item_id_of', (kind, body) => itemIdOf({ kind, body: jsonIn(body) } as Question))
  const attempts = database.prepare(ATTEMPTS)
  yield BYTE_ORDER_MARK + csvLine(attempts.columns().map(({ name }) => name))
  for (const row of attempts.iterate())
    yield csvLine(Object.values({ ...row, ...(row.help === 'shown' && UNANSWERED), note: asText(row.note) }))
}

export const exportCsv = (paths: ExportPaths, report: (fraction: number) => void): void =>
  writeStream(paths, ['attempts'], csvPieces, report)
