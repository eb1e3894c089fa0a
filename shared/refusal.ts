import type { FailureCode } from './result'

/** An expected failure on its way out of a transaction or a deep reader. Whoever catches it makes it a `Result`. */
export class Refusal extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
  ) {
    super(message)
  }
}
