/** Every lesson, in the order to read them. Only the Learn screen loads this. */
import { LESSON_IDS, LESSON_PLACES, type LessonId } from '@shared/app/lessons'
import { DECISION_LESSONS } from './decisions'
import { DISCARD_LESSONS } from './discards'
import { HAND_LESSONS } from './hands'
import { JOKER_LESSONS } from './jokers'
import type { Lesson } from './lesson'
import { RULE_LESSONS } from './rules-of-thumb'
import { SCORES_LESSONS } from './scores'
import { SCORING_LESSONS } from './scoring'

const BY_ID: Record<LessonId, Lesson> = {
  ...HAND_LESSONS,
  ...DISCARD_LESSONS,
  ...DECISION_LESSONS,
  ...RULE_LESSONS,
  ...SCORING_LESSONS,
  ...SCORES_LESSONS,
  ...JOKER_LESSONS,
}

export const LESSONS = LESSON_IDS.map((id) => ({ id, ...LESSON_PLACES[id], ...BY_ID[id] }))
