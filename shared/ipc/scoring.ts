import { z } from 'zod'
import { flowersRequestSchema, type FlowerScore } from '../flowers'
import {
  MAX_COUNTERS,
  scoreRequestSchema,
  type ExplainedWin,
  type PaymentTable,
  type WaitValue,
} from '../riichi'
import { rulesSchema } from '../rules'
import type { RobbingDoubt } from '../study'
import type { CallTable } from './call'

/** Each cancels the one before it. */
export const SCORING_CALLS = {
  /** With an empty `win`, it values each wait of the hand. */
  'scoring.riichi': {
    input: scoreRequestSchema,
    output: z.custom<(ExplainedWin | { waits: WaitValue[] }) & RobbingDoubt>(),
  },
  'scoring.flowers': { input: flowersRequestSchema, output: z.custom<FlowerScore & RobbingDoubt>() },
  'scoring.payments': {
    input: z.strictObject({ rules: rulesSchema, honba: z.int().min(0).max(MAX_COUNTERS) }),
    output: z.custom<PaymentTable>(),
  },
} satisfies CallTable
