/** Every service, and the one way to call them. */
import { z } from 'zod'
import { failureFrom } from '@main/storage/failures'
import { CALLS, type CallName, type SERVICE_CALLS } from '@shared/ipc'
import type { HandlersOf } from '@shared/ipc/call'
import type { SETTINGS_CALLS } from '@shared/ipc/practice'
import { fail, issueMessage, ok, type Result } from '@shared/result'
import { say } from '@shared/text'
import { analyseService, lessonsService, outlookService, scoringService } from './analyse'
import type { Context } from './context'
import { gamesService } from './games'
import { practiceService } from './practice'
import { progressService } from './progress'
import { reviewService, type ReviewContext } from './review'
import { setsService } from './sets'
import { todayService } from './today'

const settingsService = ({ storage }: Context): HandlersOf<typeof SETTINGS_CALLS> => ({
  'settings.read': () => ok(storage.settings.read()),
  'settings.change'(changes) {
    storage.settings.change(changes)
    return ok(storage.settings.read())
  },
})

const learningServices = (context: ReviewContext) => ({
  ...practiceService(context),
  ...reviewService(context),
  ...progressService(context),
  ...todayService(context),
})

export const createServices = (context: Context): HandlersOf<typeof SERVICE_CALLS> => ({
  ...settingsService(context),
  ...learningServices({ ...context, skippedItems: new Map() }),
  ...analyseService(context),
  ...scoringService(context),
  ...outlookService(context),
  ...gamesService(context),
  ...lessonsService(context),
  ...setsService(context),
})

export type Handlers = HandlersOf<typeof CALLS>

const isCallName = (name: unknown): name is CallName => typeof name === 'string' && Object.hasOwn(CALLS, name)

/** Checks a call against the table and runs its handler. It never rejects. */
export async function dispatch(handlers: Handlers, name: unknown, input: unknown): Promise<Result<unknown>> {
  if (!isCallName(name)) return fail('bad-request', 'appFailure.unknownCall')
  const parsed = CALLS[name].input.safeParse(input)
  if (!parsed.success) {
    const issues = parsed.error.issues.map((issue) => ({ ...issue, message: say(issueMessage(issue)) }))
    return fail('bad-request', 'common.verbatim', { text: z.prettifyError({ issues }) })
  }
  const handler = handlers[name] as (input: unknown) => Result<unknown> | Promise<Result<unknown>>
  try {
    return await handler(parsed.data)
  } catch (error) {
    return failureFrom(error)
  }
}
