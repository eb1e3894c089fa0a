import { IntlMessageFormat } from 'intl-messageformat'
import { afterEach, expect, test } from 'vitest'
import { followWording, phrasesOf, say, t, themeName } from '@shared/text'
import * as english from '@shared/text/en'
import { message } from '@shared/text/message'
import { fullTileName, jokerRule } from '@shared/text/names'

const entriesOf = (texts, path = []) =>
  Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? [[[...path, key].join('.'), text]] : entriesOf(text, [...path, key]),
  )

afterEach(() => followWording({ terms: 'english' }))

test('every message is valid MessageFormat', () => {
  for (const [id, text] of entriesOf(english))
    expect(() => new IntlMessageFormat(text, 'en'), id).not.toThrow()
})

test('a count takes its plural, and its thousands are marked', () => {
  expect([0, 1, 1200].map((count) => t('mahjong.tileCount', { count }))).toEqual([
    '0 tiles',
    '1 tile',
    '1,200 tiles',
  ])
})

test('tiles, jokers, shapes and lists are put into words', () => {
  expect(say({ and: [{ tile: 13 }, { joker: 'any' }, { shape: [2, 3] }, { shape: [27, 27] }] })).toBe(
    '5 circles, Any joker, 3-4 characters and East-East',
  )
  expect([35, 0, 30, 31].map((tile) => say(fullTileName(tile)))).toEqual([
    'red five of circles',
    'one of characters',
    'North wind',
    'White dragon',
  ])
  expect(say(jokerRule('28'))).toBe('Stands for a 2 or 8 of any suit.')
  expect(say(jokerRule('19m7z'))).toBe('Stands for 1 characters, 9 characters or Red.')
})

test('a parameter stays text, whatever marks it holds', () => {
  const text = "<b>{x}</b> '{' #"
  expect(phrasesOf(message('common.verbatim', { text }))).toEqual([text])
})

test('a tagged term follows the choice of terms', () => {
  const names = () => [-1, 0, 2].map((shanten) => t('mahjong.shanten', { shanten }))
  expect(names()).toEqual(['complete', 'ready', '2-shanten'])
  followWording({ terms: 'japanese' })
  expect(names()).toEqual(['complete', 'tenpai', '2-shanten'])
})

test('a theme that this version does not know goes by its id', () => {
  expect(['suji', 'later', 'constructor'].map((theme) => themeName('defence', theme))).toEqual([
    'Suji',
    'later',
    'constructor',
  ])
})

test('a tile in a sentence can be drawn, and has its name for where it cannot', () => {
  const sentence = { or: [{ tile: 0 }, { shape: [10, 11] }, { joker: 'any' }] }
  expect(phrasesOf(sentence).flatMap(({ pieces }) => (pieces ? [pieces] : []))).toEqual([
    [{ tile: 0 }],
    [{ tile: 10 }, { tile: 11 }],
  ])
  expect(say(sentence)).toMatch(/^1 characters, 2-3 circles or .*joker$/i)
})
