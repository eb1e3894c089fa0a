/** Scores, changes and results as people type them. */
import { WINDS, type Wind } from '../mahjong/tiles'
import { fail, ok, type Result } from '../result'
import { plainText, wholeNumberIn } from './answers'

const MINUS = /^(?:\p{Pd}|−|▲|△|minus|pays?|loses?)\s*/u
const PLUS = /^(?:\+|±|plus|takes?|gets?|wins?)\s*/
const UNIT = /\s*(?:points?|pts?|点)$/
// A comma or a point before three digits marks thousands, and before one or two it is a decimal mark.
const WHOLE = /^(?:\d{1,9}|\d{1,3}(?:[,.' ]\d{3}){1,2})$/
const THOUSANDS = /^(\d{1,5})(?:[.,](\d{1,2}))? ?(k)?$/

/**
 * Reads `-3900`, `pays 3,900`, `+3.9k` or `3.9`. Nothing, or a dash, is 0. With `inThousands`, a small whole number such
 * as `-12` is so many thousands, unless it is a round hundred.
 */
export function parseSum(text: string, inThousands = false): Result<number> {
  const plain = plainText(text)
  const sign = MINUS.test(plain) ? -1 : 1
  const digits = plain.replace(MINUS, '').replace(PLUS, '').replace(UNIT, '')
  const [, whole, fraction, k] = THOUSANDS.exec(digits) ?? []
  const points = WHOLE.test(digits) ? Number(digits.replace(/\D/g, '')) : NaN
  const signed = (sum: number): Result<number> => ok(sum && sign * sum)
  if (!digits || points % 100 === 0 || points >= 1000) return signed(points || 0)
  if (whole && (fraction || k || inThousands))
    return signed(Math.round(Number(`${whole}.${fraction ?? 0}`) * 1000))
  return fail('bad-answer', whole ? 'invalidAnswer.shortSum' : 'invalidAnswer.sum', {
    text: text.trim(),
    example: '3900',
  })
}

const WIND_WORDS: Record<Wind, RegExp> = {
  E: /^(?:e|east|ton|[東东]家?|same|again|renchan)$/,
  S: /^(?:s|south|nan|南家?)$/,
  W: /^(?:w|west|sha+|西家?)$/,
  N: /^(?:n|north|pei|北家?)$/,
}

export function parseWind(text: string): Result<Wind> {
  const wind = WINDS.find((each) => WIND_WORDS[each].test(plainText(text)))
  return wind ? ok(wind) : fail('bad-answer', 'invalidAnswer.wind')
}

/** Reads `2` or `2 honba`. */
export function parseHonba(text: string): Result<number> {
  const count = wholeNumberIn(plainText(text).replace(/\s*(?:honba|counters?|本[場场])$/, ''))
  return Number.isNaN(count) ? fail('bad-answer', 'invalidAnswer.honba') : ok(count)
}

/** Reads `20, 10`, which third and fourth place pay, or all four places, as `30, 10, -10, -30`. */
export function parseUma(text: string, seats: number): Result<number[]> {
  const parts = plainText(text).split(/\s*[/;]\s*|,\s+|,(?!\d{3}\b)|\s+|(?<=\d)-(?=\d+$)/)
  const read = parts.map((part) =>
    part ? parseSum(part, true) : fail('bad-answer', 'invalidAnswer.uma', { seats }),
  )
  const sums = read.flatMap((sum) => (sum.ok ? sum.value : []))
  const [first = 0, second = 0] = sums.toSorted((a, b) => b - a)
  const isShort = sums.length === seats - 2 && sums.every((sum) => sum >= 0)
  const uma = isShort ? [first, ...(seats === 3 ? [0] : [second, 0 - second]), 0 - first] : sums
  const isSound = uma.every((each, at) => each % 100 === 0 && (!at || each <= uma[at - 1]!))
  return sums.length === parts.length &&
    uma.length === seats &&
    isSound &&
    !uma.reduce((sum, each) => sum + each)
    ? ok(uma)
    : fail('bad-answer', 'invalidAnswer.uma', { seats })
}
