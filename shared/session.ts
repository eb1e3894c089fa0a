import { z } from 'zod'
import { drillKindSchema } from './drills'
import { levelSchema } from './drills/spec'

export const TIMED_SECONDS = 180
export const MAX_SESSION_LENGTH = 1000

export const sessionLengthSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('count'), count: z.int().min(1).max(MAX_SESSION_LENGTH) }),
  z.strictObject({ type: z.literal('timed') }),
  z.strictObject({ type: z.literal('streak') }),
])
export type SessionLength = z.infer<typeof sessionLengthSchema>

/** Where a session's questions come from. */
export const sessionPlanSchema = z.discriminatedUnion('source', [
  z.strictObject({
    source: z.literal('drill'),
    kind: drillKindSchema,
    level: levelSchema,
    length: sessionLengthSchema,
    theme: z.string().optional(),
    /** A seeded session uses the default settings, so that it is the same for everyone. */
    seed: z.int().optional(),
  }),
  z.strictObject({
    source: z.literal('retry'),
    attemptIds: z.array(z.string()).min(1).max(MAX_SESSION_LENGTH),
  }),
])
export type SessionPlan = z.infer<typeof sessionPlanSchema>

export interface SessionInfo {
  id: string
  title: string
  length: SessionLength
}
