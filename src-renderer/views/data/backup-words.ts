import type { Backup, BackupReason } from '@shared/ipc/data'

export const backupMoment = ({ madeAt }: Backup): string =>
  new Date(madeAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

export const backupSize = ({ bytes }: Backup): string => `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`

export const BACKUP_REASON_NAMES: Record<BackupReason, string> = {
  automatic: 'Routine',
  'before-migration': 'Before an update',
  'before-restore': 'Before a restore',
  'before-import': 'Before an import',
}
