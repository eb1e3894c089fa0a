import type { JobInput, JobName, JobResult, JobRunner } from '@main/worker/jobs'
import type { Report } from '@main/worker/run-job'
import type { Failed } from '@shared/result'

/** A place for one long job at a time: a new one cancels the one before. */
export class LatestJob {
  private controller = new AbortController()

  constructor(private readonly runner: JobRunner) {}

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    onProgress?: Report,
  ): Promise<JobResult<Name> | Failed> {
    this.cancel()
    return this.runner.run(name, input, { signal: this.controller.signal, onProgress })
  }

  cancel(): void {
    this.controller.abort()
    this.controller = new AbortController()
  }
}
