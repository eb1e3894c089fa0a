import type { Result } from '@shared/result'
import type { JobName } from './jobs'

export interface ToWorker {
  name: JobName
  input: unknown
}

export type FromWorker = { progress: number } | { result: Result<unknown> }
