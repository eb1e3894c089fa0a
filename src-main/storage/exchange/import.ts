import type { DatabaseSync } from 'node:sqlite'
import type { z } from 'zod'
import { readQuestion } from '@main/drills'
import { readFields } from '@main/requests/fields'
import { settingsSchema } from '@shared/app/settings'
import type { Question } from '@shared/drills/question'
import type { Imported } from '@shared/ipc/data'
import { ok, type Result } from '@shared/result'
import { copyLive } from '../backups'
import { storageOn } from '../data-folder'
import { inTransaction, leaveWalMode, openDatabase, withDatabase } from '../database'
import { flush } from '../files'
import { COLLECTIONS, columnsOf, entryIn, valuesFrom } from './collections'
import { readExport, refuseExport } from './read-export'

/** Reading takes about this share of an import, and working out the queue and ratings again the rest. */
const READING = 0.7

export interface ImportTask {
  database: string
  from: string
  /** The merged database is built here, so that a bad file or a cancel leaves the live one as it was. */
  staged: string
  now: number
}

function readRecord<T>(schema: z.ZodType<T>, value: unknown): Result<T> {
  // The plain check is several times faster than the one that words a fault.
  const parsed = schema.safeParse(value)
  return parsed.success ? ok(parsed.data) : readFields(schema, value, 'record')
}

/** The question that a checked record holds, if it holds one. */
function questionIn(record: Record<string, unknown>): Pick<Question, 'kind' | 'body'> | undefined {
  return 'question' in record
    ? ({ kind: record.kind, body: record.question } as Question)
    : entryIn(record)?.question
}

function merge(
  database: DatabaseSync,
  { from, now }: ImportTask,
  report: (fraction: number) => void,
): Imported {
  const storage = storageOn(database)
  let illegal: Imported['illegal'] = null
  const added = Object.fromEntries(['settings', ...Object.keys(COLLECTIONS)].map((name) => [name, 0]))
  const inserts = new Map(
    Object.entries(COLLECTIONS).map(([name, collection]) => {
      const columns = columnsOf(collection)
      const sql = `INSERT INTO ${collection.table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`
      return [name, database.prepare(`${sql} ON CONFLICT DO NOTHING`)]
    }),
  )
  // A history that comes to a fresh profile keeps its own games and jokers, whatever the first run was told.
  const { firstRun } = storage.settings.chosen()
  if (storage.history.isEmpty()) storage.settings.forgetFirstRun()
  readExport(
    from,
    {
      settings(theirs) {
        const read = readRecord(settingsSchema.partial(), theirs)
        if (!read.ok) refuseExport('badExport.inSettings', { why: read.error })
        added.settings = storage.settings.adopt(read.value)
      },
      record(place, record) {
        const { list } = place
        const collection = COLLECTIONS[list]!
        const read = readRecord(collection.schema, record)
        if (!read.ok) refuseExport('badExport.inRecord', { ...place, why: read.error })
        const isNew =
          collection.adopt?.(storage, record) ??
          inserts.get(list)!.run(...valuesFrom(collection, record as Record<string, unknown>)).changes > 0
        if (!isNew) return
        added[list]!++
        const question = questionIn(record as Record<string, unknown>)
        const problem = question && readQuestion(question)
        // A release may have stored it, so it is kept as history.
        if (problem?.ok === false) (illegal ??= { count: 0, first: problem.error }).count++
      },
    },
    (fraction) => report(fraction * READING),
  )
  if (firstRun && storage.history.isEmpty()) storage.settings.adopt({ firstRun })
  if (added.sessions || added.attempts || added.reviewActs)
    storage.history.rebuild((fraction) => report(READING + fraction * (1 - READING)), now)
  return { added, illegal }
}

/** Joins an export to a copy of the database, by id. */
export function importJson(task: ImportTask, report: (fraction: number) => void): Imported {
  copyLive(task.database, task.staged)
  const imported = withDatabase(openDatabase(task.staged), (database) => {
    leaveWalMode(database)
    // The copy is flushed once, when it is complete.
    database.exec('PRAGMA synchronous = OFF; PRAGMA cache_size = -65536')
    return inTransaction(database, () => merge(database, task, report))
  })
  flush(task.staged)
  return imported
}
