import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { call, listen, sendDropped } from '@renderer/api'
import { useLatest } from '@renderer/composables/replies'
import type { GamesOverview, ImportReport } from '@shared/app/games'
import type { InputOf } from '@shared/ipc'
import { say, t } from '@shared/text'
import { useNotices } from './notices'
import { useSession } from './session'

const PAGE = 30
const LIST = '/games'
/** How often the list catches up with the reviews in the background. */
const RELOAD_MS = 2000

export function importText({ added, known, cancelled, notes }: ImportReport): string {
  const failed = notes.filter(({ code }) => code).length
  const counts = [
    (added > 0 || !known) && t('gameImport.counts.added', { count: added }),
    known > 0 && t('gameImport.counts.known', { count: known }),
    failed > 0 && t('gameImport.counts.failed', { count: failed }),
  ].filter((count) => count !== false)
  return cancelled ? t('gameImport.cancelled', { counts: { and: counts } }) : say({ and: counts })
}

/** The list of games, and the ways into it. */
export const useGames = defineStore('games', () => {
  const router = useRouter()
  const notices = useNotices()
  const session = useSession()
  const overview = shallowRef<GamesOverview>()
  const report = shallowRef<ImportReport>()
  /** How far the import, and the review of all games, have come. Undefined while they are not running. */
  const imported = ref<number>()
  const reviewed = ref<number>()
  let limit = PAGE
  let imports = 0
  const latestRun = useLatest()
  let wasCancelled = false
  let loadedAt = 0
  /** The list's code loads on first use, which can take longer than a small import. */
  let goingToList: Promise<unknown> | undefined

  async function load(): Promise<void> {
    loadedAt = performance.now()
    overview.value = notices.orWarn(await call('games.list', { limit })) ?? overview.value
  }

  function showMore(): Promise<void> {
    limit += PAGE
    return load()
  }

  const path = (): string => router.currentRoute.value.path
  const isPractising = (): boolean => path() === '/session' && session.isUnderWay

  function announce(done: ImportReport): void {
    const opens = done.only !== null && !done.notes.length
    const show = (): Promise<unknown> => router.push(opens ? `${LIST}/${done.only}` : LIST)
    // An import that waited for another adds to its messages.
    const earlier = report.value
    if (opens && path() === LIST && !earlier) {
      notices.tell(importText(done))
      return void show()
    }
    report.value = earlier
      ? {
          ...done,
          added: earlier.added + done.added,
          known: earlier.known + done.known,
          notes: [...earlier.notes, ...done.notes],
        }
      : done
    if (path() !== LIST) notices.tell(importText(done), { label: t('gameImport.show'), run: show })
  }

  async function importFrom(input: InputOf<'games.import'>): Promise<void> {
    if (imports++ === 0) report.value = undefined
    const done = notices.orWarn(await call('games.import', input))
    if (--imports === 0) imported.value = undefined
    if (!done) return
    await Promise.all([load(), goingToList])
    announce(done)
    if (overview.value?.awaiting && !done.cancelled) void reviewAll()
  }

  async function importDropped(files: File[]): Promise<void> {
    await sendDropped(files)
    await importFrom({ pick: 'dropped' })
  }

  /** A run takes the place of the one before it. */
  async function reviewAll(): Promise<void> {
    const isLatest = latestRun.begin()
    wasCancelled = false
    reviewed.value = 0
    const done = await call('games.reviewAll')
    if (!isLatest()) return
    if (done.ok || done.error.code !== 'cancelled') notices.orWarn(done)
    await load()
    if (isLatest()) reviewed.value = undefined
  }

  function cancelReview(): void {
    wasCancelled = true
    void call('games.cancelReviewAll')
  }

  /** Games that an earlier version reviewed, or that came with a backup, are reviewed once the list is opened. */
  async function visit(): Promise<void> {
    await load()
    if (overview.value?.awaiting && reviewed.value === undefined && !wasCancelled) await reviewAll()
  }

  async function remove(id: string): Promise<void> {
    if (notices.orWarn(await call('games.remove', id)) === null) notices.tell(t('gameList.removal.done'))
    await load()
  }

  listen('progress', ({ job, fraction }) => {
    if (job === 'all-reviews' && reviewed.value !== undefined) {
      reviewed.value = fraction
      if (path() === LIST && performance.now() - loadedAt > RELOAD_MS) void load()
    }
    if (job !== 'import' || imports === 0) return
    if (imported.value === undefined && !isPractising()) goingToList = router.push(LIST)
    imported.value = fraction
  })
  listen('menu', (command) => {
    if (command === 'import-games') void importFrom({ pick: 'files' })
    if (command === 'import-folder') void importFrom({ pick: 'folder' })
  })
  listen('files-opened', () => void importFrom({ pick: 'dropped' }))
  // Files that launched the app were handed over before there was a page to tell.
  void importFrom({ pick: 'dropped' })

  return {
    overview,
    report,
    imported,
    reviewed,
    visit,
    showMore,
    importFrom,
    importDropped,
    cancelImport: () => call('games.cancelImport'),
    reviewAll,
    cancelReview,
    remove,
  }
})
