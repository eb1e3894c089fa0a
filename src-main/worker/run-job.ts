import type { Result } from '@shared/result'

/** Takes how far the job has come, from 0 to 1. */
export type Report = (fraction: number) => void

export type JobTable = Record<string, (input: never, report: Report) => Result<unknown>>

export function runJob(jobs: JobTable, name: string, input: unknown, report: Report): Result<unknown> {
  return jobs[name]!(input as never, report)
}
