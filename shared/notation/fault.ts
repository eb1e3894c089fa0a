import type { FailureCode } from '../result'

/** A stretch of text; `to` is just past its end. */
export interface Span {
  from: number
  to: number
}

/** What is wrong with a stretch of the cleaned text. It becomes a message about the text as typed. */
export interface Fault extends Span {
  /** Finishes a sentence that starts by quoting the stretch: `"8z" at character 4 …`. */
  problem: string
  code: FailureCode
}

export const fault = ({ from, to }: Span, problem: string, code: FailureCode = 'bad-notation'): Fault => ({
  from,
  to,
  problem,
  code,
})

export const isFault = (value: object): value is Fault => 'problem' in value

export const spanning = (a: Span, b: Span): Span => ({
  from: Math.min(a.from, b.from),
  to: Math.max(a.to, b.to),
})
