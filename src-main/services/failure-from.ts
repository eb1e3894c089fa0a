import { storageFailure } from '@main/storage/failures'
import { fail, messageOf, type Failed } from '@shared/result'

/** What the player is told of a thrown error. */
export function failureFrom(error: unknown): Failed {
  const failure = storageFailure(error)
  if (failure) return failure
  console.error(error)
  return fail('internal', `Machi met an error of its own: ${messageOf(error)}`)
}
