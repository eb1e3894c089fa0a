import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { call, listen } from '@renderer/api'
import type { OutputOf } from '@shared/ipc'
import { DATA_JOB, type Recovery } from '@shared/ipc/data'
import type { Result } from '@shared/result'
import { t } from '@shared/text'
import { message, type Catalogue, type Message } from '@shared/text/message'
import { useNotices } from './notices'

const REPORT_KEY = 'data-report'

const RECORDS = ['attempts', 'reviewActs', 'games', 'sets', 'settings'] as const

type DataJob = keyof Catalogue['yourData']['jobs']

/** Opening the session's storage is slow, and a page that was not reloaded has nothing in it. */
const wasReloaded = (): boolean =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming).type === 'reload'

/** Backups, export and import. */
export const useData = defineStore('data', () => {
  const notices = useNotices()
  const stored = shallowRef<OutputOf<'data.backups'>>()
  const recovery = shallowRef<Recovery>()
  /** `fraction` is undefined until the job can tell. */
  const job = ref<{ name: DataJob; fraction?: number }>()
  /** How the last job ended. */
  const report = shallowRef<{ title: Message; text: Message }>()

  /** Every store holds something of the old database, so the page starts again. */
  function reloadWith(title: Message, text: Message): void {
    sessionStorage.setItem(REPORT_KEY, JSON.stringify({ title, text }))
    location.reload()
  }

  async function run<T>(name: DataJob, pending: Promise<Result<T>>): Promise<T | undefined> {
    job.value = { name }
    const result = await pending
    job.value = undefined
    if (result.ok) return result.value
    if (result.error.code !== 'cancelled')
      report.value = { title: message(`yourData.jobs.${name}.failed`), text: result.error }
    return undefined
  }

  async function list(): Promise<void> {
    stored.value = notices.orWarn(await call('data.backups'))
  }

  async function backUp(): Promise<void> {
    if ((await run('backUp', call('data.backUp', 'manual'))) === null)
      notices.tell(t('yourData.jobs.backUp.done'))
    await list()
  }

  async function restore(source: number | 'file'): Promise<void> {
    const restored = await run('restore', call('data.restore', source))
    if (restored)
      reloadWith(
        message('yourData.jobs.restore.done'),
        message('yourData.restored', { answers: restored.answers }),
      )
  }

  async function exportAs(format: 'json' | 'csv'): Promise<void> {
    const written = await run('export', call('data.export', format))
    if (written) notices.tell(t('yourData.jobs.export.done', { file: written.file }))
  }

  async function merge(): Promise<void> {
    const merged = await run('import', call('data.import'))
    if (!merged) return
    const counts = RECORDS.filter((name) => merged.added[name]).map((name) =>
      message(`yourData.records.${name}`, { count: merged.added[name]! }),
    )
    const added = counts.length
      ? message('yourData.added', { records: { and: counts } })
      : message('yourData.nothingAdded')
    reloadWith(
      message('yourData.jobs.import.done'),
      merged.illegal ? message('yourData.addedIllegal', { added, ...merged.illegal }) : added,
    )
  }

  async function declineRecovery(): Promise<void> {
    recovery.value = undefined
    notices.orWarn(await call('data.declineRecovery'))
  }

  function takeReport(): void {
    report.value =
      (JSON.parse(sessionStorage.getItem(REPORT_KEY) ?? 'null') as typeof report.value) ?? undefined
    sessionStorage.removeItem(REPORT_KEY)
  }

  async function connect(): Promise<void> {
    listen('data-replaced', () => location.reload())
    listen('progress', ({ job: name, fraction }) => {
      if (name === DATA_JOB && job.value) job.value.fraction = fraction
    })
    if (wasReloaded()) takeReport()
    recovery.value = notices.orWarn(await call('data.recovery')) ?? undefined
  }

  return {
    stored,
    recovery,
    job,
    report,
    connect,
    list,
    backUp,
    restore,
    exportAs,
    merge,
    declineRecovery,
    cancel: () => call('data.cancel'),
  }
})
