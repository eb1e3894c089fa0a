import { z } from 'zod'
import { drillKindSchema } from './drills'
import { levelSchema } from './drills/spec'

/** What `--drill`, `--level` and `--seed` ask for. */
export const launchSchema = z.strictObject({
  kind: drillKindSchema,
  level: levelSchema.optional(),
  seed: z.int().optional(),
})
export type Launch = z.infer<typeof launchSchema>
