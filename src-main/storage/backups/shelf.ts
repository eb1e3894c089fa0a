import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { BACKUP_REASONS, type Backup, type BackupReason } from '@shared/ipc/data'
import { discardFile } from '../files'
import { surplusBackups } from './thinning'

export interface ShelvedBackup extends Backup {
  file: string
}

const NAME = new RegExp(
  String.raw`^(\d+)-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(${BACKUP_REASONS.join('|')})\.sqlite$`,
)

/** A moment as it can stand in a file's name on any system. */
export const fileStamp = (time: number): string => new Date(time).toISOString().replace(/:|\.\d+/g, '')

/** The folder of backups. Files with other names are the player's, and are left alone. */
export class BackupShelf {
  constructor(readonly folder: string) {}

  /** The newest first. */
  list(): ShelvedBackup[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : []
    return names
      .flatMap((name) => {
        const [, number, hour, minute, second, reason] = NAME.exec(name) ?? []
        const madeAt = Date.parse(`${hour}:${minute}:${second}Z`)
        if (!reason || Number.isNaN(madeAt)) return []
        const file = join(this.folder, name)
        return {
          number: Number(number),
          madeAt,
          reason: reason as BackupReason,
          bytes: statSync(file).size,
          file,
        }
      })
      .sort((a, b) => b.number - a.number)
  }

  /** Moves a whole database file onto the shelf, and gives its new path. */
  add(file: string, reason: BackupReason, now: number): string {
    mkdirSync(this.folder, { recursive: true })
    const number = String((this.list()[0]?.number ?? 0) + 1).padStart(5, '0')
    const shelved = join(this.folder, `${number}-${fileStamp(now)}-${reason}.sqlite`)
    renameSync(file, shelved)
    return shelved
  }

  thin(): void {
    const backups = this.list()
    const surplus = surplusBackups(backups)
    for (const backup of backups) if (surplus.includes(backup)) discardFile(backup.file)
  }
}
