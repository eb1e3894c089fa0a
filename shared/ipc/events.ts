import type { Launch } from '../launch'
import type { Result } from '../result'

/** What the main process tells the renderer unasked. */
export interface Events {
  /** Machi was launched a second time, with these flags. */
  launch: Result<Launch | null>
  /** How far a long job has come, from 0 to 1. */
  progress: { job: string; fraction: number }
}

export type Notify = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void
