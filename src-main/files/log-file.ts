/** Reading a log from disk, for both the command and the app's worker. */
import { closeSync, openSync, readSync } from 'node:fs'
import { constants, gunzipSync } from 'node:zlib'
import { MAX_LOG_BYTES } from '@shared/app/games'
import { fail, messageOf, ok, type Failed, type Result } from '@shared/result'

const CHUNK_BYTES = 2 ** 16

const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException).code)

export const unreadable = (path: string, error: unknown): Failed =>
  fail('not-found', 'logFile.unreadable', { path, code: codeOf(error), reason: messageOf(error) })

/** Stops just past the limit, since a pipe has no size to ask for. */
export function readStart(path: string, limit: number): Buffer {
  const file = openSync(path, 'r')
  try {
    const chunks: Buffer[] = []
    for (let total = 0; total <= limit;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
      const size = readSync(file, chunk)
      if (size === 0) break
      chunks.push(chunk.subarray(0, size))
      total += size
    }
    return Buffer.concat(chunks)
  } finally {
    closeSync(file)
  }
}

function unzip(bytes: Buffer): Result<Uint8Array> {
  try {
    // This flush gives what there is of a file that was cut short.
    return ok(gunzipSync(bytes, { maxOutputLength: MAX_LOG_BYTES, finishFlush: constants.Z_SYNC_FLUSH }))
  } catch (error) {
    return codeOf(error) === 'ERR_BUFFER_TOO_LARGE'
      ? fail('too-large', 'logFile.tooLargeUnzipped')
      : fail('bad-log', 'logFile.damagedGzip', { reason: messageOf(error) })
  }
}

/** The file's bytes, unzipped if they are gzip. */
export function readLogFile(path: string): Result<Uint8Array> {
  let bytes: Buffer
  try {
    bytes = readStart(path, MAX_LOG_BYTES)
  } catch (error) {
    return unreadable(path, error)
  }
  if (bytes.length > MAX_LOG_BYTES) return fail('too-large', 'logFile.tooLarge')
  return bytes[0] === 0x1f && bytes[1] === 0x8b ? unzip(bytes) : ok(bytes)
}
