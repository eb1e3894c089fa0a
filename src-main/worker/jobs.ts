/** All that runs off the main thread. A job takes and gives plain values. */
import { DATA_JOBS } from '@main/storage/jobs'
import type { Failed, Result } from '@shared/result'
import { ENGINE_JOBS } from './engine-jobs'
import { GAME_JOBS } from './game-jobs'
import type { JobTable, Report } from './run-job'
import { SET_JOBS } from './set-jobs'

export const JOBS = { ...ENGINE_JOBS, ...DATA_JOBS, ...GAME_JOBS, ...SET_JOBS } satisfies JobTable

export type JobName = keyof typeof JOBS
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>

export interface JobOptions {
  signal?: AbortSignal
  onProgress?: Report
}

/** Runs jobs one at a time, in order. It never rejects: a dead, hung or cancelled job is a failure. */
export interface JobRunner {
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options?: JobOptions,
  ): Promise<JobResult<Name> | Failed>
}

export interface ToWorker {
  name: JobName
  input: unknown
}

export type FromWorker = { progress: number } | { result: Result<unknown> }
