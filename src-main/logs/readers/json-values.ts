/** Finds the JSON values in a text, however they are laid out, and saves what it can of one that is cut short. */
import { messageOf } from '@shared/result'
import { badLog } from '../fault'
import { printable } from './fields'

export interface JsonValue {
  value: unknown
  /** Where it starts, counted from 1. */
  line: number
}

interface JsonValues {
  whole: JsonValue[]
  /** The last value, where the text ends inside it. `value` holds its whole members, if it has any. */
  cut?: JsonValue & { text: string }
}

const CLOSERS: Record<string, string> = { '{': '}', '[': ']' }
/** No log nests nearly this deep. */
const MAX_DEPTH = 32

function parse(text: string, line: number): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    return badLog(`The JSON that starts on line ${line} is damaged: ${printable(messageOf(error))}.`)
  }
}

export function jsonValuesIn(text: string): JsonValues {
  const whole: JsonValue[] = []
  const open: string[] = []
  let [line, startLine, start] = [1, 1, 0]
  let inString = false
  let saved: { end: number; closers: string } | undefined

  for (let at = 0; at < text.length; at++) {
    const char = text[at]!
    if (char === '\n' || (char === '\r' && text[at + 1] !== '\n')) line++
    else if (inString) {
      if (char === '\\') at++
      else inString = char !== '"'
    } else if (char === '{' || char === '[') {
      if (!open.length) [start, startLine, saved] = [at, line, undefined]
      if (open.push(CLOSERS[char]!) > MAX_DEPTH) badLog(`The JSON on line ${line} nests too deeply.`)
    } else if (!open.length) {
      // A zero byte or Ctrl-Z pads the end of some files.
      if (!/[\s,\p{Cc}]/u.test(char)) badLog(`Line ${line} is not JSON.`)
    } else if (char === '"') inString = true
    else if (char === '}' || char === ']') {
      if (open.pop() !== char) badLog(`The JSON that starts on line ${startLine} is damaged.`)
      if (!open.length) whole.push({ value: parse(text.slice(start, at + 1), startLine), line: startLine })
      // A whole member is an item of the outer list, or of a list in the outer object.
      else if (open.length <= (open[0] === '}' ? 2 : 1))
        saved = { end: at + 1, closers: open.toReversed().join('') }
    }
  }
  if (!open.length) return { whole }
  const value = saved && parse(text.slice(start, saved.end) + saved.closers, startLine)
  return {
    whole,
    cut: { value, line: startLine, text: text.slice(saved && open[0] === ']' ? saved.end : start) },
  }
}
