import { fsyncSync, writeFileSync } from 'node:fs'
import type { DatabaseSync } from 'node:sqlite'
import { openToRead, withDatabase } from '../database'
import { withFile } from '../files'

const BLOCK_LENGTH = 2 ** 18

export interface ExportOrder {
  database: string
  to: string
}

/** Writes the pieces, about one to a row of `tables`, from one snapshot of the database and in constant memory. */
export function writeStream(
  { database: file, to }: ExportOrder,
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
