import { z } from 'zod'
import { secondOpinionRequestSchema, type Trade } from '../drills/outlook'
import { outlookRequestSchema, type Outlook } from '../outlook'
import type { CallTable } from './call'

/** The `job` of its progress events. */
export const OUTLOOK_JOB = 'outlook'

export const OUTLOOK_CALLS = {
  /** Cancels the outlook before it. */
  'outlook.work': { input: outlookRequestSchema, output: z.custom<Outlook>() },
  'outlook.cancel': { input: z.undefined(), output: z.null() },
  /** Null unless the outlook clearly prefers this answer to a discard question over the widest. */
  'outlook.secondOpinion': { input: secondOpinionRequestSchema, output: z.custom<Trade | null>() },
} satisfies CallTable
