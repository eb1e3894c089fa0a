import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import type { DataFolder } from '@main/storage/data-folder'
import { guarded } from '@main/storage/failures'
import { discardFile, isPartOf, moveFile } from '@main/storage/files'
import type { JobInput, JobName } from '@main/worker/jobs'
import { dateOf, localDay } from '@shared/app/days'
import type { HandlersOf } from '@shared/ipc/call'
import { DATA_JOB, type DATA_CALLS, type Recovery } from '@shared/ipc/data'
import { fail, ok, type Result } from '@shared/result'
import { LatestJob, type Context, type FileKind } from './context'

/** Each gives undefined if the player chooses no file. */
export interface FilePicker {
  toOpen(kind: FileKind): Promise<string | undefined>
  toSave(kind: FileKind, suggestedName: string): Promise<string | undefined>
}

const OWN_DATABASE = fail('bad-file', 'storageFailure.ownDatabase')

/** Whatever is left at `file` afterwards is removed. */
async function withStaged<T>(file: string, work: (staged: string) => Promise<T>): Promise<T> {
  try {
    return await work(file)
  } finally {
    discardFile(file)
  }
}

async function withPicked<T>(
  data: DataFolder,
  picked: Promise<string | undefined>,
  work: (file: string) => Promise<Result<T>>,
): Promise<Result<T | null>> {
  const file = await picked
  if (file === undefined) return ok(null)
  return isPartOf(data.file, file) ? OWN_DATABASE : work(file)
}

/** A file of that name is replaced only by a complete one. */
const writeWhole = (file: string, write: (to: string) => Promise<Result<unknown>>) =>
  withStaged(`${file}.${randomUUID().slice(0, 8)}.partial`, async (to) => {
    const written = await write(to)
    const placed = written.ok ? guarded({ task: 'export' }, () => moveFile(to, file)) : written
    return placed.ok ? ok({ file: basename(file) }) : placed
  })

export const fileSaver =
  (data: DataFolder, picker: FilePicker): Context['saveFile'] =>
  (kind, name, content) =>
    withPicked(data, picker.toSave(kind, name), (file) =>
      writeWhole(file, async (to) => {
        const whole = await content()
        return guarded({ task: 'export' }, () => writeFileSync(to, whole, { flush: true }))
      }),
    )

/** A routine backup is one job, after which its thread would only hold memory. */
const IDLE_MS = 1000

export function dataService(
  data: DataFolder,
  picker: FilePicker,
  { newLongRunner, notify, now }: Pick<Context, 'newLongRunner' | 'notify' | 'now'>,
): HandlersOf<typeof DATA_CALLS> {
  const job = new LatestJob(newLongRunner(IDLE_MS))
  const run = <Name extends JobName>(name: Name, input: JobInput<Name>) =>
    job.run(name, input, (fraction) => notify('progress', { job: DATA_JOB, fraction }))

  const restore = (from: string) =>
    withStaged(data.newStagedFile(), async (staged) => {
      const answers = await run('stageBackup', { from, staged })
      if (!answers.ok) return answers
      data.replaceWith(staged, 'before-restore')
      return ok({ answers: answers.value })
    })

  const merge = (from: string) =>
    withStaged(data.newStagedFile(), async (staged) => {
      const { revision } = data
      const imported = await run('importData', { database: data.file, from, staged, now: now() })
      if (!imported.ok) return imported
      if (data.revision !== revision) return fail('storage-failed', 'storageFailure.changedMeanwhile')
      if (Object.values(imported.value.added).some(Boolean)) data.replaceWith(staged, 'before-import')
      return imported
    })

  async function newestGoodBackup(): Promise<Result<Recovery['good']>> {
    for (const { file: from, ...backup } of data.backups.list()) {
      const answers = await withStaged(data.newStagedFile(), (staged) => run('stageBackup', { from, staged }))
      if (answers.ok && answers.value > 0) return ok({ ...backup, answers: answers.value })
      if (!answers.ok && !['bad-file', 'newer-data'].includes(answers.error.code)) return answers
    }
    return ok(null)
  }

  return {
    'data.backups': () =>
      ok({ folder: data.folder, backups: data.backups.list().map(({ file, ...backup }) => backup) }),

    'data.backUp': (reason) =>
      withStaged(data.newStagedFile(), async (to) => {
        const copied = await run('copyDatabase', { database: data.file, to })
        if (!copied.ok) return copied
        data.backups.add(to, reason, now())
        data.backups.thin()
        return ok(null)
      }),

    'data.restore'(source) {
      if (source === 'file') return withPicked(data, picker.toOpen('sqlite'), restore)
      const backup = data.backups.list().find(({ number }) => number === source)
      return backup ? restore(backup.file) : fail('not-found', 'notFound.backup')
    },

    'data.export'(format) {
      const name = `machi-${dateOf(localDay(now())).toISOString().slice(0, 10)}.${format}`
      return withPicked(data, picker.toSave(format, name), (file) =>
        writeWhole(file, (to) => run('exportData', { format, database: data.file, to })),
      )
    },

    'data.import': () => withPicked(data, picker.toOpen('json'), merge),

    'data.cancel'() {
      job.cancel()
      return ok(null)
    },

    async 'data.recovery'() {
      const pending = data.pendingRecovery
      if (!pending) return ok(null)
      const good = await newestGoodBackup()
      return good.ok ? ok({ ...pending, good: good.value }) : good
    },

    'data.declineRecovery'() {
      data.endRecovery()
      return ok(null)
    },
  }
}
