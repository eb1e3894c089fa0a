import { expect, test } from 'vitest'
import { makeQuestion } from '@main/drills'
import { checkQuestion } from '@main/drills/ready-made'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { DRILL_KINDS } from '@shared/drills'
import {
  copiedHeading,
  formatQuestion,
  holdsQuestion,
  MAX_COPIED_LENGTH,
  parseQuestion,
} from '@shared/drills/copied-question'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'

const settings = { ...DEFAULT_SETTINGS, rules: { preset: 'm-league' } }
const make = (kind, level) => makeQuestion({ kind, level, seed: 1, settings })

test.each(DRILL_KINDS)('a %s question survives as text', (kind) => {
  const question = make(kind, 2)
  const read = unwrap(parseQuestion(formatQuestion(question, 'Some words')))
  expect(unwrap(checkQuestion(read))).toEqual(question)
})

const { themes, ...question } = make('joker-waits', 3)
const text = formatQuestion(question, say(copiedHeading(question, question.body.hand)))

test('its heading is one line, with the drill and the level', () => {
  expect(say(copiedHeading({ kind: 'waits', level: 2 }, 'Some\nwords\n'))).toBe('Waits, level 2: Some; words')
})

test.each([
  ['with words around it', `Look at {this}:\n${text}\nWhat "would" you do? }`],
  ['in a code block', `\`\`\`\n${text}\n\`\`\``],
  ['on one line', text.replace('\n', ' ')],
  ['without its first line', text.split('\n')[1]],
  ['wrapped and quoted in a mail', text.replace(/.{1,37}/g, '> $&\r\n')],
  ['with curly quotes', text.replace(/"([^"]*)"/g, '“$1”')],
  ['with invisible breaks', `\ufeff${text.replaceAll(',', ',\u200b')}`],
  ['laid out as JSON', JSON.stringify({ machi: 1, ...question }, null, 2)],
])('it is read %s', (_, pasted) => {
  expect(holdsQuestion(pasted)).toBe(true)
  expect(parseQuestion(pasted)).toEqual({ ok: true, value: question })
})

test('a hidden hand is in the text, but cannot be read at a glance', () => {
  const defence = make('defence', 3)
  const copied = formatQuestion(defence, '')
  expect(copied).not.toContain(defence.body.secret.hand)
  expect(unwrap(parseQuestion(copied)).body.secret).toEqual(defence.body.secret)
  expect(say(parseQuestion(copied.replace('"sealed":"', '"sealed":"!')).error)).toContain('changed')
})

test('it holds no mark that a chat program takes for styling', () => {
  const marked = { ...question, body: { ...question.body, hand: '*_~`|“' } }
  const copied = formatQuestion(marked, '')
  expect(copied).not.toMatch(/[*_~`|“]/)
  expect(unwrap(parseQuestion(copied))).toEqual(marked)
})

test.each([
  ['', 'holds no Machi question'],
  ['123m456p', 'holds no Machi question'],
  [text.slice(0, -1), 'is missing or has been changed'],
  [text.replace('"level":3', '"level":9'), 'changed'],
  [text.replace('"hand"', '"hands"'), 'changed'],
  [text.replace('"machi":1', '"machi":2'), 'newer version'],
  [text.replace('"joker-waits"', '"constructor"'), 'newer version'],
  [`${text}\n${text}`, 'several questions'],
  ['{"machi":'.padEnd(MAX_COPIED_LENGTH, '"\\{'), 'is missing or has been changed'],
  [text.padEnd(MAX_COPIED_LENGTH + 1), 'too long'],
])('bad text %# is refused', (pasted, message) => {
  expect(say(parseQuestion(pasted).error)).toContain(message)
})
