import type { DatabaseSync } from 'node:sqlite'
import { ok, type Result } from '@shared/result'
import { openDatabase } from './database'
import { historyOn } from './history'
import { SettingsTable } from './settings'

export const storageOn = (database: DatabaseSync) => ({
  settings: new SettingsTable(database),
  ...historyOn(database),
})

export type Storage = ReturnType<typeof storageOn>

export function openStorage(file: string): Result<Storage & { close: () => void }> {
  const database = openDatabase(file)
  return ok({ ...storageOn(database), close: () => database.close() })
}
