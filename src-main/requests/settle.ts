import { endOf, faultInEnding, settledAnswer } from '@main/drills/settle/problem'
import { faultInScores } from '@main/engine/game/needs'
import { endedSchema } from '@shared/drills/scores'
import { ok } from '@shared/result'
import { defineOperation } from './operation'

export const settleOperation = defineOperation({
  schema: endedSchema,
  solve: (ended) => faultInScores(ended) ?? faultInEnding(ended) ?? ok(endOf(ended)),
  toAnswer: settledAnswer,
})
