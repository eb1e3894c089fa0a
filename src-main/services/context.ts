/** What services are given to work with. */
import { trackOf } from '@main/learning/ratings'
import type { Learner } from '@main/learning/today'
import type { Storage } from '@main/storage/data-folder'
import type { JobInput, JobName, JobResult, JobRunner } from '@main/worker/jobs'
import type { Report } from '@main/worker/run-job'
import { startingLevel, variantFor } from '@shared/app/player'
import type { Paper } from '@shared/app/sets'
import type { LogPick } from '@shared/ipc/games'
import type { Notify } from '@shared/ipc/shell'
import type { Failed, Result } from '@shared/result'

/** An export, a spreadsheet, a backup, a problem set or a worksheet. */
export type FileKind = 'json' | 'csv' | 'sqlite' | 'set' | 'pdf'

/** All that services take from outside, so that tests can run them without Electron. */
export interface Context {
  storage: Storage
  /** Makes and grades questions. Nothing slow runs here. */
  questions: JobRunner
  /** A runner of the caller's own, whose jobs can be cancelled and hold nothing else up. Its thread ends once idle. */
  newLongRunner: (idleMs?: number) => JobRunner
  notify: Notify
  /** The paths that the player chose or dropped. None if they thought better of it. */
  pickLogs: (pick: LogPick) => Promise<string[]>
  /** Likewise, for problem sets. */
  pickSets: (pick: 'file' | 'dropped') => Promise<string[]>
  /** Asks where to save, and then writes `content` there whole. Null if no file was chosen. */
  saveFile: (
    kind: FileKind,
    suggestedName: string,
    content: () => string | Promise<string | Uint8Array>,
  ) => Promise<Result<{ file: string } | null>>
  /** The window's page as it prints. */
  pageAsPdf: (paper: Paper) => Promise<Uint8Array>
  now: () => number
}

/** The player's settings, and their skill in each drill together with the level that they start from. */
export function learnerIn(storage: Storage): Learner {
  const settings = storage.settings.read()
  const start = { startingLevel: startingLevel(settings.experience) }
  return {
    settings,
    skillIn: (kind, variant = variantFor(settings, kind)) => ({
      ...storage.totals.skill(trackOf(kind, variant)),
      ...start,
    }),
  }
}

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
