import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs'

/** A database is its file and whichever of these lie beside it. The file itself comes last. */
const PARTS = ['-wal', '-shm', '-journal', '']

export function moveDatabase(from: string, to: string): void {
  for (const part of PARTS) if (existsSync(from + part)) renameSync(from + part, to + part)
}

/** For a job's leftovers. On Windows a cancelled job may still hold one, which is no reason to fail. */
export function discardFile(file: string): void {
  for (const part of PARTS) {
    try {
      rmSync(file + part, { force: true })
    } catch (error) {
      console.error(error)
    }
  }
}

export function withFile<T>(file: string, flags: string, work: (descriptor: number) => T): T {
  const descriptor = openSync(file, flags)
  try {
    return work(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** A file must be on disk before it is renamed into place, or a power cut could leave an empty one. */
export const flush = (file: string): void => withFile(file, 'r+', fsyncSync)
