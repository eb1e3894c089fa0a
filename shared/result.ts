import { message, type Message, type MessageId, type ParamsFor } from './text/message'

/** Programs depend on these codes: add to the list, never rename. */
export const FAILURE_CODES = [
  'bad-request',
  'too-large',
  'bad-notation',
  'unknown-joker',
  'bad-meld',
  'too-many-copies',
  'bad-size',
  'impossible-situation',
  'impossible-score',
  'not-complete',
  'no-yaku',
  'bad-log',
  'unsupported-log',
  'bad-answer',
  'not-found',
  'bad-file',
  'damaged-data',
  'newer-data',
  'storage-failed',
  'worker-failed',
  'cancelled',
  'internal',
] as const
export type FailureCode = (typeof FAILURE_CODES)[number]

/** `code` says what kind of failure it is, and the message names the cause. */
export interface Failure extends Message {
  code: FailureCode
}

export interface Failed {
  ok: false
  error: Failure
}

/** Expected failures are plain values, so that they survive IPC. Bugs throw. */
export type Result<T> = { ok: true; value: T } | Failed

export const ok = <T>(value: T): Result<T> => ({ ok: true, value })

export const fail = <Id extends MessageId>(code: FailureCode, id: Id, ...params: ParamsFor<Id>): Failed => ({
  ok: false,
  error: { code, ...message(id, ...params) },
})

/** Zod keeps only text in an issue, so a schema gives its message as JSON, and `issueMessage` reads it back. */
export const issueText = <Id extends MessageId>(id: Id, ...params: ParamsFor<Id>): string =>
  JSON.stringify(message(id, ...params))

/** The message that the schema gave, or else zod's own words. */
export const issueMessage = ({ message: text }: { message: string }): Message =>
  text.startsWith('{"id":') ? (JSON.parse(text) as Message) : message('common.verbatim', { text })

/** For input that the program made itself, where a failure is a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error), { cause: result })
  return result.value
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** What to tell a person of a bug: the failure that `unwrap` met, which can be put in words, or else the message. */
export const causeOf = (error: unknown): Failure | string =>
  (error as { cause?: Partial<Failed> } | null)?.cause?.error ?? messageOf(error)

/** An expected failure on its way out of a transaction or a deep reader. Whoever catches it makes it a `Result`. */
export class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.id)
  }
}

export function refuse<Id extends MessageId>(code: FailureCode, id: Id, ...params: ParamsFor<Id>): never {
  throw new Refusal(fail(code, id, ...params).error)
}

export function orRefusal<T>(work: () => T): Result<T> {
  try {
    return ok(work())
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, error: error.failure }
    throw error
  }
}
