import { expect, test } from 'vitest'
import { LESSON_IDS, nextLesson } from '@shared/app/lessons'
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
