import { fail, type Failed } from '@shared/result'

const DAMAGED = 'the database is damaged'
const IN_USE = 'another program is using the database'

/** By SQLite's primary result code. */
const CAUSES: Record<number, string> = {
  5: IN_USE,
  6: IN_USE,
  8: 'the data folder is read-only',
  10: 'the disk reported an error',
  11: DAMAGED,
  13: 'the disk is full',
  14: 'the data folder cannot be opened',
  26: DAMAGED,
}

/** The failure to show for an error from SQLite. Any other error is a bug, and gives undefined. */
export function storageFailure(error: unknown): Failed | undefined {
  if (!(error instanceof Error && 'errcode' in error)) return undefined
  const cause = CAUSES[Number(error.errcode) & 0xff] ?? error.message
  return fail('storage-failed', `Machi could not use its saved data: ${cause}.`)
}
