import { z } from 'zod'
import { jokerIdSchema } from '../jokers/choice'
import type { JokerProfile } from '../jokers/profile'
import { positionRequestSchema } from '../position'
import type { Study } from '../study'
import type { CallTable } from './call'

export const ANALYSE_CALLS = {
  /** Cancels the study before it. */
  'analyse.study': { input: positionRequestSchema, output: z.custom<Study>() },
  'analyse.cancel': { input: z.undefined(), output: z.null() },
  /** Each seed gives another example. */
  'analyse.joker': {
    input: z.strictObject({ id: jokerIdSchema, seed: z.int() }),
    output: z.custom<JokerProfile>(),
  },
} satisfies CallTable
