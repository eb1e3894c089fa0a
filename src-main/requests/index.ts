import { z } from 'zod'
import { causeOf } from '@shared/result'
import { say, worded } from '@shared/text'
import { readFields } from './fields'
import { needsOperation } from './needs'
import { answerOf, type Files, type Operation } from './operation'
import {
  analyzeOperation,
  drillOperation,
  flowersOperation,
  outlookOperation,
  parseOperation,
  pointsOperation,
  scoreOperation,
} from './operations'
import { replayOperation } from './replay'
import { reviewOperation } from './review'
import { settleOperation } from './settle'

const OPERATIONS: Record<string, Operation<unknown>> = {
  parse: parseOperation,
  analyze: analyzeOperation,
  points: pointsOperation,
  score: scoreOperation,
  flowers: flowersOperation,
  outlook: outlookOperation,
  needs: needsOperation,
  settle: settleOperation,
  drill: drillOperation,
  replay: replayOperation,
  review: reviewOperation,
}

const envelopeSchema = z.looseObject({ op: z.enum(Object.keys(OPERATIONS)) })

export type Answer = object | { error: ReturnType<typeof worded> }

/** Never throws, so that one request that meets a bug does not end a batch. */
export function answerRequest(request: unknown, files?: Files): Answer {
  const envelope = readFields(envelopeSchema, request)
  if (!envelope.ok) return { error: worded(envelope.error) }
  const { op, ...fields } = envelope.value
  const operation = OPERATIONS[op]!
  try {
    return answerOf(operation, fields, operation.run(fields, files))
  } catch (error) {
    return { error: { code: 'internal', message: `Machi failed on this request: ${say(causeOf(error))}` } }
  }
}
