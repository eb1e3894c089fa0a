/** From a file's bytes to its text, and from a link to the log inside it. */
import { checkGameCount, MAX_GAMES } from './fields'
import { encodingOf } from '@shared/encoding'

export function decodeText(bytes: Uint8Array): string {
  const unicode = encodingOf(bytes)
  const encodings = unicode === 'utf-8' ? [unicode, 'shift_jis'] : [unicode]
  for (const encoding of encodings) {
    try {
      // As a stream, so that a cut inside the last character is no fault.
      return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true })
    } catch {
      continue
    }
  }
  return new TextDecoder(encodings[0]).decode(bytes)
}

/** Blanks the code fence or the comment lines that come with a log copied from a chat. Line numbers stay. */
export const withoutWrapping = (text: string): string => text.replace(/^(?:```\w*|(?:\/\/|#) .*)$/gm, '')

const PERCENT = 0x25
/** By byte. NaN for one that is no hexadecimal digit. */
const DIGITS = Array.from({ length: 256 }, (_, byte) => parseInt(String.fromCharCode(byte), 16))

/** Unlike `decodeURIComponent`, it lets a stray percent sign stand. It works in place, as a link can be long. */
function unescaped(text: string): string {
  const bytes = new TextEncoder().encode(text)
  let length = 0
  for (let at = 0; at < bytes.length; at++) {
    const mayEscape = bytes[at] === PERCENT && at + 2 < bytes.length
    const escaped = mayEscape ? 16 * DIGITS[bytes[at + 1]!]! + DIGITS[bytes[at + 2]!]! : NaN
    bytes[length++] = Number.isNaN(escaped) ? bytes[at]! : escaped
    if (!Number.isNaN(escaped)) at += 2
  }
  return new TextDecoder().decode(bytes.subarray(0, length))
}

/** The JSON of each `#json=` link, without the options that follow it. */
export function jsonInLinks(text: string): string[] {
  const links = text.split('#json=', MAX_GAMES + 2).slice(1)
  checkGameCount(links.length)
  return links.map((link) => {
    const json = unescaped(link.split(/[\r\n]/, 1)[0]!)
    // Only the rules are a nested object, so a link that does not end its rounds with a brace was cut.
    const end = json.lastIndexOf('}')
    return end > json.lastIndexOf(']') ? json.slice(0, end + 1) : json
  })
}
