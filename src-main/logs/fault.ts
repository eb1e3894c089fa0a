/** A fault deep in a log ends the reading of its round, or of the log, and leaves this folder as a `Result`. */
import { orRefusal, Refusal, refuse, type Result } from '@shared/result'
import type { MessageId, ParamsFor } from '@shared/text/message'

export function badLog<Id extends MessageId>(id: Id, ...params: ParamsFor<Id>): never {
  refuse('bad-log', id, ...params)
}

/** Catches only a fault that need cost no more than its round. */
export function orBadLog<T>(work: () => T): Result<T> {
  const outcome = orRefusal(work)
  if (!outcome.ok && outcome.error.code !== 'bad-log') throw new Refusal(outcome.error)
  return outcome
}

const LONGEST_QUOTE = 30

/** A piece of the log, short enough for a sentence. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)
