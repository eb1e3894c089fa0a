/** The screens of the app, and the drill that a launch can ask for. */
import { z } from 'zod'
import { drillKindSchema } from '../drills'
import { levelSchema } from '../drills/spec'

/** The screens of the sidebar and of the Go menu, in order. Ctrl and a screen's place, from 1, goes to it. */
export const SCREENS = [
  'today',
  'practice',
  'review',
  'games',
  'analyse',
  'learn',
  'progress',
  'settings',
] as const

export type ScreenName = (typeof SCREENS)[number]

export type ScreenPath = `/${ScreenName}`

/** What `--drill`, `--level` and `--seed` ask for. */
export const launchSchema = z.strictObject({
  kind: drillKindSchema,
  level: levelSchema.optional(),
  seed: z.int().optional(),
})
export type Launch = z.infer<typeof launchSchema>
