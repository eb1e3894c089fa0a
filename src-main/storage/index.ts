import type { DatabaseSync } from 'node:sqlite'
import { ok, type Result } from '@shared/result'
import { openDatabase } from './database'
import { historyOn } from './history'
import { SettingsTable } from './settings'

export const DATABASE_NAME = 'machi.sqlite'

const storageOn = (database: DatabaseSync) => ({
  settings: new SettingsTable(database),
  ...historyOn(database),
  close: () => database.close(),
})

export type Storage = ReturnType<typeof storageOn>

export function openStorage(file: string): Result<Storage> {
  const database = openDatabase(file)
  return database.ok ? ok(storageOn(database.value)) : database
}
