import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { LESSONS } from '@renderer/lessons'
import { isFigure, lessonText } from '@renderer/lessons/lesson'
import { lessonFor, lessonForVerdict } from '@renderer/lessons/links'
import { RULES_OF_THUMB } from '@shared/mahjong/blocks'
import { parseHand } from '@shared/notation'
import { isTerm, phrasesOf, wordsOf } from '@shared/text'
import { lessons } from '@shared/text/en'
import { startBackend } from '../support/backend'
import { graded, solutionOf } from '../support/questions'
import { wrongAnswer } from '../support/wrong-answers'
import { figuresOf } from './support'

describe.each(LESSONS)('$id', (lesson) => {
  test('its prose marks only terms of the glossary, tiles that can be read, bold and typed text', () => {
    const phrases = lesson.body
      .flatMap((part) => part.rule ?? part)
      .filter((part) => typeof part === 'string')
      .flatMap((key) => phrasesOf(lessonText(lesson.id, key)))
    function isSound({ tag, phrases }) {
      if (tag === 'dfn') return phrases.length === 1 && isTerm(phrases[0].tag)
      return tag === 'tiles' ? parseHand(wordsOf(phrases)).ok : isTerm(tag) || ['b', 'kbd'].includes(tag)
    }
    expect(phrases.filter((each) => (each.tag ? !isSound(each) : /[`~*<>|]/.test(each)))).toEqual([])
  })

  test('it shows all its texts in the catalogue’s order, and its captions differ', () => {
    const keys = lesson.body.flatMap((part) =>
      isFigure(part) ? [part.caption, ...part.labels] : (part.heading ?? part.rule ?? part),
    )
    expect(['title', 'blurb', ...new Set(keys)]).toEqual(Object.keys(lessons[lesson.id]))
    const captions = figuresOf(lesson).map(({ caption }) => caption)
    expect([...new Set(captions)]).toEqual(captions)
  })

  test('its hand to try is graded both ways, and nothing is recorded', async () => {
    const { value, database } = startBackend()
    const changes = () => database.prepare('SELECT total_changes() AS count').get().count
    const before = changes()
    const question = lesson.exercise
    const verdictOn = async (answer) => (await value('lesson.try', { question, answer })).verdict
    expect(await verdictOn(solutionOf(question.kind, question.body))).toBe('best')
    expect(await verdictOn(wrongAnswer(question))).not.toBe('best')
    expect(changes()).toBe(before)
  })
})

test('every lesson of the catalogue is in one chapter', () => {
  expect(LESSONS.map(({ id }) => id).sort()).toEqual(Object.keys(lessons).sort())
})

test('every lesson has its claims checked', () => {
  const tests = readdirSync(import.meta.dirname).map((name) =>
    readFileSync(join(import.meta.dirname, name), 'utf8'),
  )
  const checked = tests.flatMap((text) => [...text.matchAll(/^claims\('([^']+)'/gm)].map(([, id]) => id))
  expect(checked.sort()).toEqual(LESSONS.map(({ id }) => id).sort())
})

test('a theme with a lesson of its own wins over the drill’s', () => {
  expect(lessonFor('discard', ['overlapping-shapes'])).toBe('discards')
  for (const rule of RULES_OF_THUMB)
    expect([lessonFor('discard', [rule]), lessonFor('play-out', [rule])]).toEqual([rule, rule])
  expect(lessonFor('discard', ['seven-pairs', 'seen-tiles'])).toBe('seen-tiles')
  expect(lessonFor('joker-waits', ['some-tile', 'variable'])).toBe('variable-jokers')
  expect(lessonFor('fu', ['a theme of a later version'])).toBe('fu')
})

test('a verdict leads to the rule that it names, whatever the theme of its question', () => {
  const { explanation } = graded('discard', { hand: '123789m446p779s33z' }, { discard: '6p' })
  expect(lessonForVerdict({ kind: 'discard', themes: ['spare-block'], explanation })).toBe('many-pairs')
})

test('tags give tiles, terms and typed text, with its braces', () => {
  expect(phrasesOf(lessonText('superposition', 'intro')).filter(({ tag }) => tag)).toEqual([
    { tag: 'dfn', phrases: [{ tag: 'joker', phrases: ['joker'] }] },
    { tag: 'dfn', phrases: [{ tag: 'anyTileJoker', phrases: ['any-tile joker'] }] },
    { tag: 'tiles', phrases: ['2x'] },
    { tag: 'kbd', phrases: ['2x'] },
    { tag: 'kbd', phrases: ['{any}'] },
  ])
})
