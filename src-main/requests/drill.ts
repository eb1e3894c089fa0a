import { describeDrill } from '@main/drills'
import { drillRequestSchema } from '@shared/drills'
import { ok } from '@shared/result'
import { defineOperation } from './operation'

export const drill = defineOperation({
  schema: drillRequestSchema,
  solve: (request) => ok({ ...request, ...describeDrill(request) }),
  toAnswer: (described) => described,
})
