/** A problem set's file on disk. */
import { basename } from 'node:path'
import { SET_FORMAT } from '@main/sets/file'
import { MAX_SET_BYTES, MAX_SET_MB } from '@shared/app/sets'
import { decodeText, decoderFor } from '@shared/encoding'
import { fail, ok, type Result } from '@shared/result'
import { readStart, unreadable } from './log-file'

/** Tells a dropped set from a game log, by its name or else by how it begins. */
export function isSetFile(path: string): boolean {
  try {
    return basename(path).includes(SET_FORMAT) || decodeText(readStart(path, 0)).includes(`"${SET_FORMAT}"`)
  } catch {
    return false
  }
}

export function readSetText(path: string): Result<string> {
  let bytes: Buffer
  try {
    bytes = readStart(path, MAX_SET_BYTES)
  } catch (error) {
    return unreadable(path, error)
  }
  if (bytes.length > MAX_SET_BYTES) return fail('too-large', 'setFaults.tooLarge', { most: MAX_SET_MB })
  try {
    return ok(decoderFor(bytes, { fatal: true }).decode(bytes))
  } catch {
    return fail('bad-file', 'setFaults.notText')
  }
}
