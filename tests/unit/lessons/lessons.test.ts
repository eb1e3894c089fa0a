import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { drillOf } from '@main/drills/registry'
import { LESSONS } from '@renderer/lessons'
import { lessonFor } from '@renderer/lessons/links'
import { spansOf } from '@renderer/lessons/markup'
import { startBackend } from '../support/backend'
import { wrongAnswer } from '../support/wrong-answers'
import { figuresOf } from './support'

describe.each(LESSONS)('$id', (lesson) => {
  test('its prose has no stray markup, and its captions differ', () => {
    const spans = lesson.body
      .flat()
      .filter((block) => typeof block === 'string')
      .flatMap(spansOf)
    expect(spans.filter(({ type, text }) => type === 'plain' && /[`~*<>|]/.test(text))).toEqual([])
    const captions = figuresOf(lesson).map(({ caption }) => caption)
    expect([...new Set(captions)]).toEqual(captions)
  })

  test('its hand to try is graded both ways, and nothing is recorded', async () => {
    const { value, database } = startBackend()
    const changes = () => database.prepare('SELECT total_changes() AS count').get().count
    const before = changes()
    const question = lesson.exercise
    const verdictOn = async (answer) => (await value('lesson.try', { question, answer })).verdict
    expect(await verdictOn(drillOf(question.kind).solve(question.body))).toBe('best')
    expect(await verdictOn(wrongAnswer(question))).not.toBe('best')
    expect(changes()).toBe(before)
  })
})

test('every lesson has its claims checked', () => {
  const tests = readdirSync(import.meta.dirname).map((name) =>
    readFileSync(join(import.meta.dirname, name), 'utf8'),
  )
  const checked = tests.flatMap((text) => [...text.matchAll(/^claims\('([^']+)'/gm)].map(([, id]) => id))
  expect(checked.sort()).toEqual(LESSONS.map(({ id }) => id).sort())
})

test('a theme with a lesson of its own wins over the drill’s', () => {
  expect(lessonFor('discard', ['spare-block'])).toBe('discards')
  expect(lessonFor('discard', ['seven-pairs', 'seen-tiles'])).toBe('seen-tiles')
  expect(lessonFor('joker-waits', ['some-tile', 'variable'])).toBe('variable-jokers')
  expect(lessonFor('fu', ['a theme of a later version'])).toBe('fu')
})

test('markup gives tiles, terms and emphasis, and refuses an unknown term', () => {
  expect(spansOf('`1m2x` is <ready|Ready>, *so* ~1m~').filter(({ type }) => type !== 'plain')).toEqual([
    { type: 'tiles', pieces: [{ tile: 0 }, { joker: 'any' }] },
    { type: 'term', id: 'ready', text: 'Ready' },
    { type: 'bold', text: 'so' },
    { type: 'typed', text: '1m' },
  ])
  expect(() => spansOf('<tenpai>')).toThrow('no term')
})
