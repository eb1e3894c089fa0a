import { z } from 'zod'
import { progressQuerySchema, type Progress, type Standings } from '../progress'
import type { CallTable } from './call'

export const PROGRESS_CALLS = {
  'progress.standings': { input: z.undefined(), output: z.custom<Standings>() },
  'progress.read': { input: progressQuerySchema, output: z.custom<Progress>() },
} satisfies CallTable
