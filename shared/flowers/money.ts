import { fail, ok, type Result } from '../result'
import { plainText } from '../typed-text'

/** Whole cents as `$0.25`, `$12` or `$1,200.50`. */
export function formatMoney(cents: number): string {
  const odd = cents % 100
  const dollars = ((cents - odd) / 100).toLocaleString('en-US')
  return odd ? `$${dollars}.${String(odd).padStart(2, '0')}` : `$${dollars}`
}

const CENTS = /^(\d{1,15}) ?(?:c|¢|cents?)$/
// A comma before one or two last digits is a decimal comma. Before three, it marks thousands.
const DOLLARS = /^\$? ?(\d{0,13}|[1-9]\d{0,2}(?:[, ]\d{3}){1,4})(?:[.,](\d{0,2}))? ?(?:\$|dollars?)?$/

/** Reads `12`, `$1,200.50`, `0,25` or `25c` as whole cents. A bare number is dollars. */
export function parseMoney(text: string): Result<number> {
  const plain = plainText(text)
  const cents = CENTS.exec(plain)
  if (cents) return ok(Number(cents[1]))
  const [, whole = '', fraction = ''] = DOLLARS.exec(plain) ?? []
  if (whole || fraction) return ok(Number(whole.replace(/\D/g, '')) * 100 + Number(fraction.padEnd(2, '0')))
  const problem = plain ? `"${text.trim()}" is not a sum in whole cents. ` : ''
  return fail('bad-answer', `${problem}Type a sum such as 12, 0.25 or 25c.`)
}
