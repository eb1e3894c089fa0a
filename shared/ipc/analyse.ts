import { z } from 'zod'
import { positionRequestSchema } from '../position'
import type { Study } from '../study'
import type { CallTable } from './call'

export const ANALYSE_CALLS = {
  /** Cancels the study before it. */
  'analyse.study': { input: positionRequestSchema, output: z.custom<Study>() },
  'analyse.cancel': { input: z.undefined(), output: z.null() },
} satisfies CallTable
