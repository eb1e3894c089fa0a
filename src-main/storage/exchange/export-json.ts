import type { DatabaseSync } from 'node:sqlite'
import { SettingsTable } from '../settings'
import { COLLECTIONS, columnsOf, EXPORT_FORMAT, EXPORT_VERSION, recordFrom } from './collections'
import { writeStream, type ExportOrder } from './write-stream'

/** One JSON document, with a record on each line. */
function* pieces(database: DatabaseSync): Generator<string> {
  yield `{"format":"${EXPORT_FORMAT}","version":${EXPORT_VERSION},\n`
  yield `"settings":${JSON.stringify(new SettingsTable(database).chosen())}`
  for (const [name, collection] of Object.entries(COLLECTIONS)) {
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

export const exportJson = (order: ExportOrder, report: (fraction: number) => void): void =>
  writeStream(
    order,
    Object.values(COLLECTIONS).map(({ table }) => table),
    pieces,
    report,
  )
