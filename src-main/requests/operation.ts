import type { z } from 'zod'
import type { Result } from '@shared/result'
import { readFields } from './fields'

export interface Operation<Outcome> {
  /** Checks a request's fields, `op` aside, and does the work. */
  run(fields: unknown): Result<Outcome>
  /** The outcome as JSON. Programs depend on this shape: add fields, never change one. */
  toAnswer(outcome: Outcome): object
}

export const defineOperation = <Request, Outcome>(definition: {
  schema: z.ZodType<Request>
  solve(request: Request): Result<Outcome>
  toAnswer(outcome: Outcome): object
}): Operation<Outcome> => ({
  run(fields) {
    const request = readFields(definition.schema, fields)
    return request.ok ? definition.solve(request.value) : request
  },
  toAnswer: definition.toAnswer,
})
