import { z } from 'zod'
import { drillKindSchema } from './drills'
import { levelSchema } from './drills/spec'
import { ruleChoiceSchema } from './rules'
import { sessionLengthSchema } from './session'

/** Each setting is stored alone, so a new one is a line here and a line in the defaults. */
export const settingsSchema = z.strictObject({
  theme: z.enum(['system', 'light', 'dark']),
  numerals: z.boolean(),
  terms: z.enum(['english', 'japanese']),
  rules: ruleChoiceSchema,
  sessionLength: sessionLengthSchema,
  feedback: z.enum(['each', 'end']),
  levels: z.partialRecord(drillKindSchema, levelSchema),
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
}
