import type { ANALYSE_CALLS } from '@shared/ipc/analyse'
import type { HandlersOf } from '@shared/ipc/call'
import { ok } from '@shared/result'
import type { Context } from './context'
import { LatestJob } from './latest-job'

export function analyseService({
  newLongRunner,
  questions,
  storage,
}: Context): HandlersOf<typeof ANALYSE_CALLS> {
  const job = new LatestJob(newLongRunner())
  return {
    'analyse.study': (request) => job.run('study', request),
    'analyse.joker': (request) =>
      questions.run('jokerProfile', { ...request, settings: storage.settings.read() }),
    'analyse.cancel'() {
      job.cancel()
      return ok(null)
    },
  }
}
