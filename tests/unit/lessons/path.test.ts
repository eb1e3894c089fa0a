import { expect, test } from 'vitest'
import { LESSON_IDS, lessonAfter, nextLesson, pathOf } from '@shared/app/lessons'
import { DEFAULT_SETTINGS } from '@shared/app/settings'

const after = (...lessonsDone) => ({ ...DEFAULT_SETTINGS, lessonsDone })

test('the next lesson is the first that is not done', () => {
  expect(nextLesson(after())).toBe('tiles')
  expect(nextLesson(after('tiles', 'shanten', 'a lesson of a later version'))).toBe('waits')
  expect(nextLesson(after(...LESSON_IDS))).toBeUndefined()
})

test('a subject has a next lesson of its own', () => {
  expect(nextLesson(after('han'), 'scoring')).toBe('fu')
})

const playing = (games, ...lessonsDone) => ({ ...DEFAULT_SETTINGS, games, lessonsDone })
const FIRST_RULES = ['too-few-blocks', 'loose-tiles', 'spare-block', 'choosing-a-wait', 'seen-tiles']
const SHARED = ['tiles', 'waits', 'shanten', 'discards', ...FIRST_RULES, 'forms', 'many-sided']
const DECISIONS = ['push-or-fold', 'riichi-or-quiet', 'call-or-pass']
const SCORES = ['settling', 'what-you-need']
const FINER = ['same-job', 'many-pairs', 'strong-block', 'no-pair', 'seven-pairs']

test.each([
  [[], []],
  [['riichi'], ['han', 'fu', 'payments', 'speed-and-value', 'safety', ...DECISIONS, ...SCORES]],
  [['flowers'], ['flowers']],
])('the path for %j has the shared lessons, then its own, and then the finer discards', (games, own) => {
  expect(pathOf(playing(games))).toEqual([...SHARED, ...own, ...FINER])
  expect(nextLesson(playing(games, ...SHARED))).toBe([...own, ...FINER][0])
})

test('a joker player is never sent to another game', () => {
  expect(nextLesson(playing(['jokers'], ...SHARED))).toBe('superposition')
  expect(nextLesson(playing(['jokers']), 'scoring')).toBeUndefined()
  expect(lessonAfter(playing(['jokers']), 'many-sided')).toBe('superposition')
})

test('a player who has played before starts after the tiles', () => {
  expect(nextLesson({ ...after(), experience: 'some' })).toBe('waits')
  expect(nextLesson({ ...after(), experience: 'new' })).toBe('tiles')
})

test('the last lesson leads back to one that was skipped, and then nowhere', () => {
  expect(lessonAfter(playing([], 'tiles'), 'seven-pairs')).toBe('waits')
  expect(lessonAfter(playing([], ...SHARED, ...FINER.slice(0, -1)), 'seven-pairs')).toBeUndefined()
})

test('a lesson of another game leads on through that game, and then back to the path', () => {
  expect(lessonAfter(playing([]), 'han')).toBe('fu')
  expect(lessonAfter(playing([], 'tiles'), 'what-you-need')).toBe('waits')
})
