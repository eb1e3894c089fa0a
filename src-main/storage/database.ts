import { DatabaseSync } from 'node:sqlite'
import { fail, ok, type Result } from '@shared/result'
import { storageFailure } from './failures'
import { MIGRATIONS } from './migrations'

/** "Mchi" in ASCII. */
const APPLICATION_ID = 0x4d636869

export function inTransaction<T>(database: DatabaseSync, work: () => T): T {
  database.exec('BEGIN IMMEDIATE')
  try {
    const result = work()
    database.exec('COMMIT')
    return result
  } catch (error) {
    // After some errors, such as a full disk, SQLite has already rolled back.
    if (database.isTransaction) database.exec('ROLLBACK')
    throw error
  }
}

const pragma = (database: DatabaseSync, name: string): number =>
  Number(database.prepare(`PRAGMA ${name}`).get()![name])

function prepare(database: DatabaseSync, file: string): Result<DatabaseSync> {
  const version = pragma(database, 'user_version')
  const isNew = pragma(database, 'schema_version') === 0
  if (!isNew && pragma(database, 'application_id') !== APPLICATION_ID)
    return fail('storage-failed', `${file} is not a Machi database. It was left as it is.`)
  if (version > MIGRATIONS.length)
    return fail('storage-failed', `${file} was written by a newer Machi. Update Machi to open it.`)

  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL')
  if (version < MIGRATIONS.length)
    inTransaction(database, () => {
      for (const migration of MIGRATIONS.slice(version)) database.exec(migration)
      database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`)
    })
  return ok(database)
}

/** Opens or creates the database, and brings it to the current format. */
export function openDatabase(file: string): Result<DatabaseSync> {
  let database: DatabaseSync | undefined
  let result: Result<DatabaseSync> | undefined
  try {
    database = new DatabaseSync(file)
    result = prepare(database, file)
  } catch (error) {
    result = storageFailure(error)
    if (!result) throw error
  }
  if (!result.ok) database?.close()
  return result
}
