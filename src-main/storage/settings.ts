import type { DatabaseSync } from 'node:sqlite'
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '@shared/settings'
import { inTransaction } from './database'

export class SettingsTable {
  constructor(private readonly database: DatabaseSync) {}

  /** A setting that is missing, or that this version cannot read, has its default. */
  read(): Settings {
    const rows = this.database.prepare('SELECT name, value FROM settings').all()
    const stored = rows.map((row) => {
      const setting = { [String(row.name)]: JSON.parse(String(row.value)) as unknown }
      return settingsSchema.partial().safeParse(setting).data
    })
    return Object.assign({}, DEFAULT_SETTINGS, ...stored) as Settings
  }

  change(changes: Partial<Settings>): void {
    const write = this.database.prepare('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)')
    inTransaction(this.database, () => {
      for (const [name, value] of Object.entries<unknown>(changes))
        if (value !== undefined) write.run(name, JSON.stringify(value))
    })
  }
}
