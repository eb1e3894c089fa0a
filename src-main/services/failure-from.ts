import { storageFailure } from '@main/storage/failures'
import { fail, messageOf, type Failed } from '@shared/result'

/** What the player is told of a thrown error. */
export function failureFrom(error: unknown): Failed {
  console.error(error)
  return storageFailure(error) ?? fail('internal', `Machi met an error of its own: ${messageOf(error)}`)
}
