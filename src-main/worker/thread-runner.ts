import { Worker } from 'node:worker_threads'
import { fail, causeOf, type Failed, type Result } from '@shared/result'
import { say } from '@shared/text'
import type { FromWorker, JobInput, JobName, JobOptions, JobResult, JobRunner, ToWorker } from './jobs'

export interface ThreadLimits {
  /** A job that neither ends nor reports progress for this long has hung. */
  silenceMs: number
  /** A thread with nothing to do for this long gives its memory back. */
  idleMs?: number
  /** The most that its heap may hold. The lower this is, the sooner V8 collects garbage. */
  heapMb?: number
}

/** Most cancelled jobs end by themselves within this, which saves starting a new thread. */
const GRACE_MS = 250

/** V8 would let the space for new objects grow many times larger, though nearly all of them die at once. */
const YOUNG_HEAP_MB = 6

const CANCELLED = fail('cancelled', 'workerFailure.cancelled')

/** Runs jobs on a worker thread, and replaces the thread when it dies, hangs or is cancelled. */
export class ThreadRunner implements JobRunner {
  private worker?: Worker
  private queue: Promise<unknown> = Promise.resolve()
  private idleTimer?: NodeJS.Timeout

  constructor(
    private readonly script: URL,
    private readonly limits: ThreadLimits,
  ) {}

  /** Starts the thread before its first job, so that the job does not wait for it. */
  start(): Worker {
    if (this.worker) return this.worker
    const resourceLimits = {
      maxYoungGenerationSizeMb: YOUNG_HEAP_MB,
      maxOldGenerationSizeMb: this.limits.heapMb,
    }
    const worker = new Worker(this.script, { resourceLimits })
    // Between jobs nobody else listens, and an unheard error would end the app.
    worker.on('error', (error) => {
      console.error('A worker threw', error)
      this.discard(worker)
    })
    worker.on('exit', () => this.discard(worker))
    worker.unref()
    return (this.worker = worker)
  }

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options: JobOptions = {},
  ): Promise<JobResult<Name> | Failed> {
    const result = this.queue.then(() =>
      options.signal?.aborted ? CANCELLED : this.runNow({ name, input }, options),
    )
    this.queue = result
    return result as Promise<JobResult<Name> | Failed>
  }

  private discard(worker: Worker): void {
    if (this.worker === worker) this.worker = undefined
    void worker.terminate()
  }

  private runNow(job: ToWorker, { signal, onProgress }: JobOptions): Promise<Result<unknown>> {
    clearTimeout(this.idleTimer)
    const worker = this.start()
    return new Promise((resolve) => {
      const finish = (result: Result<unknown>): void => {
        clearTimeout(deadline)
        worker.off('message', onMessage).off('error', onError).off('exit', onExit)
        signal?.removeEventListener('abort', onAbort)
        if (this.limits.idleMs)
          this.idleTimer = setTimeout(() => this.discard(worker), this.limits.idleMs).unref()
        resolve(signal?.aborted ? CANCELLED : result)
      }
      const giveUp = (failed: Failed): void => {
        if (!signal?.aborted) console.error(`The worker for "${job.name}" failed. ${say(failed.error)}`)
        this.discard(worker)
        finish(failed)
      }
      const onMessage = (message: FromWorker): void => {
        if ('result' in message) return finish(message.result)
        if (signal?.aborted) return
        deadline.refresh()
        onProgress?.(message.progress)
      }
      const onError = (error: unknown): void =>
        giveUp(fail('worker-failed', 'workerFailure.error', { cause: causeOf(error) }))
      const onExit = (): void => giveUp(fail('worker-failed', 'workerFailure.stopped'))
      const onAbort = (): void => {
        clearTimeout(deadline)
        deadline = setTimeout(onExit, GRACE_MS)
      }
      const seconds = this.limits.silenceMs / 1000
      let deadline = setTimeout(
        () => giveUp(fail('worker-failed', 'workerFailure.silent', { seconds })),
        this.limits.silenceMs,
      )

      worker.on('message', onMessage).on('error', onError).on('exit', onExit)
      signal?.addEventListener('abort', onAbort)
      worker.postMessage(job)
    })
  }
}
