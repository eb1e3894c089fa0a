/** Han and fu as a player types them. */
import { fail, ok, type Result } from '../result'
import { plainText } from '../typed-text'

export const MAX_CALL_LENGTH = 40

/** A number of han, or a multiple of a yakuman. The other is 0. */
export interface HanCall {
  han: number
  yakuman: number
}

const MULTIPLES: Record<string, number> = { double: 2, triple: 3 }
const YAKUMAN = /^(?:([1-9])\s*[x×]?|(double|triple))?\s*(?:y|yakuman|役満)$/

/** Reads `3`, `3 han`, `y`, `yakuman`, `2y` or `double yakuman`. */
export function parseHan(text: string): Result<HanCall> {
  const plain = plainText(text)
  const yakuman = YAKUMAN.exec(plain)
  if (yakuman) return ok({ han: 0, yakuman: Number(yakuman[1] ?? MULTIPLES[yakuman[2] ?? ''] ?? 1) })
  const han = /^([1-9]\d?)\s*(?:han|[翻飜])?$/.exec(plain)
  if (han) return ok({ han: Number(han[1]), yakuman: 0 })
  const problem = plain ? `"${text.trim()}" is not a number of han. ` : ''
  return fail('bad-answer', `${problem}Type the han, such as 3, or Y for a yakuman.`)
}

/** Reads `40` or `40 fu`, or the same with another unit. Nothing typed is null. */
export function parseCount(text: string, unit: 'fu' | 'flowers'): Result<number | null> {
  const plain = plainText(text)
  if (!plain) return ok(null)
  const count = (unit === 'fu' ? /^(\d{1,3})\s*(?:fu|符)?$/ : /^(\d{1,4})\s*(?:flowers?)?$/).exec(plain)
  return count ? ok(Number(count[1])) : fail('bad-answer', `"${text.trim()}" is not a number of ${unit}.`)
}

export function formatHan({ han, yakuman }: HanCall): string {
  if (!yakuman) return `${han} han`
  const multiple = Object.keys(MULTIPLES).find((word) => MULTIPLES[word] === yakuman) ?? `${yakuman} ×`
  return yakuman === 1 ? 'yakuman' : `${multiple} yakuman`
}
