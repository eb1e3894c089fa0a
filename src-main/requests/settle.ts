import { endOf, faultInEnded, settledAnswer } from '@main/drills/settle/problem'
import { endedSchema } from '@shared/drills/scores'
import { ok } from '@shared/result'
import { defineOperation } from './operation'

export const settleOperation = defineOperation({
  schema: endedSchema,
  solve: (ended) => faultInEnded(ended) ?? ok(endOf(ended)),
  toAnswer: settledAnswer,
})
