/** A payment as a player says it. */
import type { Payments, Win } from './points'
import { fail, ok, type Result } from './result'
import { plainText } from './typed-text'

export const MAX_PAYMENT_LENGTH = 60

/** What a wrong payment would have been right for. */
export type PaymentSlip =
  | {
      type:
        'other-seat' | 'other-win' | 'no-honba' | 'honba-each' | 'rounding' | 'kiriage' | 'total' | 'no-limit'
    }
  | { type: 'han'; han: number }
  | { type: 'fu'; fu: number }

// A payment is a multiple of 100, so `7,700` and `144,000` can only be one sum, and `300,500` only two.
const THOUSANDS = /(?<!\d)(?!\d00\D[1-9])(\d{1,3})[,.' ](\d{3})(?!\d)/g
const ALL = /\s*(?:all|each|∀|オール|a|[x×*]\s*3)$/
const UNIT = /\s*(?:points?|pts?|点)/g
const SEPARATOR = /\s*(?:[/\\,、・;:|~\-‐–—−ー]|and)\s*|\s+/

/** Reads `7,700`, `1000/2000`, `2000-1000`, `2000 all` or `2000∀`, full-width or not. */
export function parsePayments(text: string, { dealer, tsumo }: Omit<Win, 'honba'>): Result<Payments> {
  const plain = plainText(text).replace(UNIT, '').trim()
  const saysAll = ALL.test(plain)
  const parts = plain.replace(ALL, '').replace(THOUSANDS, '$1$2').split(SEPARATOR)
  const example = tsumo ? (dealer ? '2000 all' : '1000/2000') : '3900'
  if (!plain) return fail('bad-answer', `Type the payment, such as ${example}.`)
  if (parts.length > (saysAll ? 1 : 2) || !parts.every((part) => /^\d{1,6}$/.test(part)))
    return fail('bad-answer', `"${text.trim()}" is not a payment. Type it like ${example}.`)

  const [low, high] = parts.map(Number).sort((a, b) => a - b) as [number, number?]
  if (low < 100) return fail('bad-answer', `Type each sum in full, such as ${example}.`)
  if (high === low && dealer && tsumo) return ok({ nonDealer: low })
  if (high !== undefined) return ok({ nonDealer: low, dealer: high })
  if (saysAll || (tsumo && dealer)) return ok({ nonDealer: low })
  if (!tsumo) return ok({ discarder: low })
  return fail('bad-answer', `Type what a non-dealer pays and what the dealer pays, such as ${example}.`)
}
