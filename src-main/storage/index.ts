import type { DatabaseSync } from 'node:sqlite'
import { historyOn } from './history'
import { SettingsTable } from './settings'

export const storageOn = (database: DatabaseSync) => ({
  settings: new SettingsTable(database),
  ...historyOn(database),
})

export type Storage = ReturnType<typeof storageOn>
