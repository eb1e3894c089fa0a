import type { DatabaseSync } from 'node:sqlite'
import type { z } from 'zod'
import { defaultsFrom, SKIPPED_FIRST_RUN } from '@shared/app/player'
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '@shared/app/settings'
import { inTransaction, jsonIn } from './database'

const SCHEMAS = new Map<unknown, z.ZodType>(Object.entries(settingsSchema.shape))

export class SettingsTable {
  constructor(private readonly database: DatabaseSync) {}

  /** The settings that the player has set, less any that this version cannot read. */
  chosen(): Partial<Settings> {
    const rows = this.database.prepare('SELECT name, value FROM settings WHERE json_valid(value)').all()
    const stored = rows.flatMap(({ name, value }) => {
      const read = SCHEMAS.get(name)?.safeParse(jsonIn(value))
      return read?.success ? [[name, read.data]] : []
    })
    return Object.fromEntries(stored) as Partial<Settings>
  }

  read(): Settings {
    const chosen = this.chosen()
    const { firstRun, games } = chosen
    const answered = firstRun && defaultsFrom({ ...firstRun, games: games ?? firstRun.games })
    return { ...DEFAULT_SETTINGS, ...answered, ...chosen }
  }

  /** The first run is over, or the player has set one of the things that it asks about. */
  saysWhatTheyPlay(): boolean {
    const chosen = this.chosen()
    return ['firstRun', ...Object.keys(defaultsFrom(SKIPPED_FIRST_RUN))].some((name) => name in chosen)
  }

  forgetFirstRun(): void {
    this.database.exec("DELETE FROM settings WHERE name = 'firstRun'")
  }

  /** Takes another computer's settings where the player has set none here. The lessons done on either stay done. Gives how many. */
  adopt(theirs: Partial<Settings>): number {
    const own = this.chosen().lessonsDone
    const lessonsDone = [...new Set([...(own ?? []), ...(theirs.lessonsDone ?? [])])]
    const joinsLessons = own !== undefined && lessonsDone.length > own.length
    if (joinsLessons)
      this.database
        .prepare("UPDATE settings SET value = ? WHERE name = 'lessonsDone'")
        .run(JSON.stringify(lessonsDone))
    const write = this.database.prepare('INSERT OR IGNORE INTO settings (name, value) VALUES (?, ?)')
    const taken = Object.entries(theirs).filter(
      ([name, value]) => write.run(name, JSON.stringify(value)).changes,
    )
    return taken.length + Number(joinsLessons)
  }

  change(changes: Partial<Settings>): void {
    const write = this.database.prepare('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)')
    inTransaction(this.database, () => {
      for (const [name, value] of Object.entries<unknown>(changes))
        if (value !== undefined) write.run(name, JSON.stringify(value))
    })
  }
}
