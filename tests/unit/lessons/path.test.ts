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
const SHARED = ['tiles', 'waits', 'shanten', 'discards', 'seen-tiles', 'forms', 'many-sided']

test.each([
  [[], []],
  [['riichi'], ['han', 'fu', 'payments', 'speed-and-value', 'safety']],
  [['flowers'], ['flowers']],
])('the path for %j has the shared lessons, and then its own', (games, own) => {
  expect(pathOf(playing(games))).toEqual([...SHARED, ...own])
  expect(nextLesson(playing(games, ...SHARED))).toBe(own[0])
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
  expect(lessonAfter(playing([], 'tiles'), 'many-sided')).toBe('waits')
  expect(lessonAfter(playing([], ...SHARED.slice(0, -1)), 'many-sided')).toBeUndefined()
})

test('a lesson of another game leads on through that game, and then back to the path', () => {
  expect(lessonAfter(playing([]), 'han')).toBe('fu')
  expect(lessonAfter(playing([], 'tiles'), 'safety')).toBe('waits')
})
