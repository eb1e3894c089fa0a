/** Makes and keeps the reviews of games, one at a time, on a thread that practice does not use. */
import type { JobRunner } from '@main/worker/jobs'
import type { Report } from '@main/worker/run-job'
import type { GameReview } from '@shared/app/games'
import type { Seat } from '@shared/mahjong/game'
import { fail, ok, type Result } from '@shared/result'
import type { Context } from './context'

/** Raise it whenever the coach, its verdicts or the shape of a review change: saved reviews are then made again. */
export const REVIEW_VERSION = 7

export const GONE = fail('not-found', 'notFound.game')
const CANCELLED = fail('cancelled', 'workerFailure.cancelled')

interface Job {
  result: Promise<Result<GameReview>>
  controller: AbortController
  /** One for each caller that waits for it. */
  reports: Set<Report>
}

export class GameReviewer {
  private readonly jobs = new Map<string, Job>()

  constructor(
    private readonly storage: Context['storage'],
    private readonly runner: JobRunner,
  ) {}

  /** An open game and the background may ask for the same review. They share one job, which ends when neither waits. */
  review(id: string, seat: Seat, report: Report, signal: AbortSignal): Promise<Result<GameReview>> {
    const saved = this.storage.games.review(id, seat, REVIEW_VERSION)
    if (saved) return Promise.resolve(ok(saved))
    if (signal.aborted) return Promise.resolve(CANCELLED)
    const key = `${id} ${seat}`
    const running = this.jobs.get(key)
    const job = running && !running.controller.signal.aborted ? running : this.start(key, id, seat)
    job.reports.add(report)
    return new Promise((resolve, reject) => {
      function leave(): void {
        job.reports.delete(report)
        if (!job.reports.size) job.controller.abort()
        resolve(CANCELLED)
      }
      signal.addEventListener('abort', leave)
      void job.result.then(resolve, reject).finally(() => signal.removeEventListener('abort', leave))
    })
  }

  private start(key: string, id: string, seat: Seat): Job {
    const [controller, reports] = [new AbortController(), new Set<Report>()]
    const make = async (): Promise<Result<GameReview>> => {
      const stored = this.storage.games.find(id)
      if (!stored) return GONE
      const onProgress: Report = (fraction) => reports.forEach((report) => report(fraction))
      const made = await this.runner.run(
        'reviewGame',
        { stored, seat },
        { signal: controller.signal, onProgress },
      )
      if (made.ok) this.storage.games.saveReview(id, seat, REVIEW_VERSION, made.value)
      return made
    }
    const job: Job = {
      controller,
      reports,
      result: make().finally(() => this.jobs.get(key) === job && this.jobs.delete(key)),
    }
    this.jobs.set(key, job)
    return job
  }
}
