import { randomUUID } from 'node:crypto'
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import type { BackupReason } from '@shared/ipc/data'
import { ok, refuse, type Result } from '@shared/result'
import { BackupFolder, copyLive, fileStamp } from './backups'
import { leaveWalMode, openDatabase, pragma, type MigrationOptions } from './database'
import { guarded } from './failures'
import { discardFile, moveDatabase, moveFile } from './files'
import { GameTable } from './games'
import { historyOn } from './history'
import { SetTable } from './sets'
import { SettingsTable } from './settings'

export const storageOn = (database: DatabaseSync) => ({
  settings: new SettingsTable(database),
  games: new GameTable(database),
  sets: new SetTable(database),
  ...historyOn(database),
})

export type Storage = ReturnType<typeof storageOn>

const DATABASE_NAME = 'machi.sqlite'
const STAGED_PREFIX = 'staged-'
const BACKUP_INTERVAL_MS = 4 * 3_600_000

/** Makes the folder if need be, and proves that it takes a file. */
export const prepareFolder = (folder: string): Result<void> =>
  guarded({ task: 'prepare', folder }, () => {
    const probe = join(folder, `probe-${randomUUID()}`)
    mkdirSync(folder, { recursive: true })
    try {
      writeFileSync(probe, 'Machi')
    } finally {
      rmSync(probe, { force: true })
    }
  })

/** The live database and the files around it. Apart from `open`, its methods throw; `guarded` makes that a failure. */
export class DataFolder {
  readonly file: string
  readonly backups: BackupFolder
  /** Replaced whenever the database is. */
  storage!: Storage
  private database!: DatabaseSync
  /** Exists from the finding of damage until the player has decided, so that the offer outlives a restart. */
  private readonly recoveryNote: string

  private constructor(
    readonly folder: string,
    private readonly now: () => number,
    private readonly migrations: MigrationOptions['migrations'],
  ) {
    this.file = join(folder, DATABASE_NAME)
    this.backups = new BackupFolder(join(folder, 'backups'))
    this.recoveryNote = join(folder, 'recovery-pending')
  }

  static open(
    folder: string,
    now: () => number,
    migrations?: MigrationOptions['migrations'],
  ): Result<DataFolder> {
    const data = new DataFolder(folder, now, migrations)
    const doing = { task: 'open', folder } as const
    const opened = guarded(doing, () => data.openFirst())
    const outcome =
      !opened.ok && opened.error.code === 'damaged-data' ? guarded(doing, () => data.startAfresh()) : opened
    return outcome.ok ? ok(data) : outcome
  }

  close(): void {
    if (this.database?.isOpen) this.database.close()
  }

  /** Undefined unless the player has yet to decide what follows a damaged or missing database. */
  get pendingRecovery(): { setAside: string | null } | undefined {
    return existsSync(this.recoveryNote)
      ? { setAside: readFileSync(this.recoveryNote, 'utf8') || null }
      : undefined
  }

  endRecovery(): void {
    rmSync(this.recoveryNote, { force: true })
  }

  /** Differs after any write, through this connection or another. */
  get revision(): string {
    return JSON.stringify([
      this.database.prepare('SELECT total_changes()').get(),
      pragma(this.database, 'data_version'),
    ])
  }

  get isBackupDue(): boolean {
    if (this.pendingRecovery || this.storage.history.isEmpty()) return false
    const last = this.backups.list().find(({ reason }) => reason === 'automatic')
    if (!last) return true
    const writtenAt = [this.file, `${this.file}-wal`]
      .map((file) => statSync(file))
      .map(({ size, mtimeMs }) => size && mtimeMs)
    const age = this.now() - last.madeAt
    return age < 0 || (age >= BACKUP_INTERVAL_MS && Math.max(...writtenAt) >= statSync(last.file).mtimeMs)
  }

  /** A place beside the database, where a job builds a file that is then renamed into place or discarded. */
  newStagedFile(): string {
    return join(this.folder, `${STAGED_PREFIX}${randomUUID()}`)
  }

  /** Puts a checked file in the database's place, and keeps the one it replaces among the backups. */
  replaceWith(staged: string, reason: BackupReason): void {
    leaveWalMode(this.database)
    this.close()
    try {
      const kept = this.backups.add(this.file, reason, this.now())
      try {
        moveFile(staged, this.file)
      } catch (error) {
        moveFile(kept, this.file)
        throw error
      }
    } finally {
      this.connect()
    }
    this.endRecovery()
    this.backups.thin()
  }

  /** Sets a damaged database aside under a name of its own, and starts an empty one. */
  startAfresh(): void {
    this.close()
    let setAside = ''
    if (existsSync(this.file)) {
      const folder = join(this.folder, 'damaged', `${fileStamp(this.now())}-${randomUUID().slice(0, 8)}`)
      mkdirSync(folder, { recursive: true })
      setAside = join(folder, DATABASE_NAME)
    }
    writeFileSync(this.recoveryNote, setAside)
    if (setAside) moveDatabase(this.file, setAside)
    this.connect()
  }

  private openFirst(): void {
    // SQLite would open a read-only database quietly, and fail only at the first answer.
    if (existsSync(this.file)) accessSync(this.file, constants.R_OK | constants.W_OK)
    for (const name of readdirSync(this.folder))
      if (name.startsWith(STAGED_PREFIX)) discardFile(join(this.folder, name))
    const isLost = !statSync(this.file, { throwIfNoEntry: false })?.size && this.backups.list().length > 0
    if (isLost) refuse('damaged-data', 'storageFailure.lost')
    this.connect()
  }

  private connect(): void {
    const beforeMigration = (): void => {
      const staged = this.newStagedFile()
      copyLive(this.file, staged)
      this.backups.add(staged, 'before-migration', this.now())
    }
    this.database = openDatabase(this.file, { migrations: this.migrations, beforeMigration })
    this.storage = storageOn(this.database)
    // The app cannot open its window without these, so damage to them must show now.
    this.storage.settings.read()
    this.storage.history.recoverFromClock(this.now())
  }
}
