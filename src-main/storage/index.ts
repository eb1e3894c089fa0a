import type { DatabaseSync } from 'node:sqlite'
import { GameTable } from './games'
import { historyOn } from './history'
import { SettingsTable } from './settings'

export const storageOn = (database: DatabaseSync) => ({
  settings: new SettingsTable(database),
  games: new GameTable(database),
  ...historyOn(database),
})

export type Storage = ReturnType<typeof storageOn>
