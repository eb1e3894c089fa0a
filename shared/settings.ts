import { z } from 'zod'
import { drillKindSchema } from './drills'
import { SUBJECTS, type Subject } from './drills/spec'
import { MAX_REVIEWS_A_DAY } from './review'
import { ruleChoiceSchema } from './rules'
import { levelChoiceSchema, sessionLengthSchema } from './session'

/** Each setting is stored alone, so a new one is a line here and a line in the defaults. */
export const settingsSchema = z.strictObject({
  theme: z.enum(['system', 'light', 'dark']),
  numerals: z.boolean(),
  terms: z.enum(['english', 'japanese']),
  rules: ruleChoiceSchema,
  sessionLength: sessionLengthSchema,
  feedback: z.enum(['each', 'end']),
  levels: z.partialRecord(drillKindSchema, levelChoiceSchema),
  reviewsADay: z.int().min(1).max(MAX_REVIEWS_A_DAY),
  reviewSlowAnswers: z.boolean(),
  /** Left out of the daily mix. */
  skippedSubjects: z.array(z.enum(Object.keys(SUBJECTS) as Subject[])),
})
export type Settings = z.infer<typeof settingsSchema>

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  numerals: true,
  terms: 'english',
  rules: { preset: 'tenhou' },
  sessionLength: { type: 'count', count: 10 },
  feedback: 'each',
  levels: {},
  reviewsADay: 30,
  reviewSlowAnswers: false,
  skippedSubjects: [],
}
