import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { call } from '@renderer/api'
import { useLatest } from '@renderer/composables/replies'
import type { ItemChange, NotebookPage, NotebookQuery, ReviewItem } from '@shared/app/review'
import { MAX_SESSION_LENGTH } from '@shared/app/session'
import type { ExplainedAttempt } from '@shared/drills/question'
import type { Result } from '@shared/result'
import { t } from '@shared/text'
import { useNotices } from './notices'
import { useReview } from './review'
import { useSession } from './session'

const UNDOABLE: Partial<Record<ItemChange, [status: 'suspended' | 'removed', undo: ItemChange]>> = {
  suspend: ['suspended', 'resume'],
  remove: ['removed', 'restore'],
}

export const useNotebook = defineStore('notebook', () => {
  const notices = useNotices()
  const review = useReview()
  const session = useSession()
  const query = ref<NotebookQuery>({ sort: 'newest' })
  const page = shallowRef<NotebookPage>()
  const flagged = shallowRef<ReviewItem[]>([])
  /** Whether any filter could find something. Removed items count. */
  const hasItems = ref(false)
  /** The row that is open, with its explanation or the reason why it has none. */
  const opened = shallowRef<{ id: string; explained: Result<ExplainedAttempt> }>()

  const latest = useLatest()
  async function load(after?: NotebookQuery['after']): Promise<void> {
    const isLatest = latest.begin()
    const loaded = notices.orWarn(await call('review.notebook', { ...query.value, after }))
    if (!loaded || !isLatest()) return
    hasItems.value ||= loaded.items.length > 0
    page.value = { ...loaded, items: [...(after ? page.value!.items : []), ...loaded.items] }
  }
  watch(query, () => load(), { deep: true })

  async function loadFlagged(): Promise<void> {
    const loaded = notices.orWarn(await call('review.notebook', { status: 'flagged', sort: 'newest' }))
    flagged.value = loaded?.items.filter(({ easier }) => easier) ?? []
  }

  async function open(): Promise<void> {
    opened.value = undefined
    await Promise.all([load(), loadFlagged()])
    if (hasItems.value) return
    const removed = notices.orWarn(await call('review.notebook', { status: 'removed', sort: 'newest' }))
    hasItems.value ||= !!removed?.items.length
  }

  async function toggle(id: string): Promise<void> {
    opened.value = opened.value?.id === id ? undefined : { id, explained: await call('review.explain', id) }
  }

  /** A changed item keeps its place until the list is next loaded, so that nothing moves under the pointer. */
  function show(changed: ReviewItem | undefined): void {
    if (!changed || !page.value) return
    const items = page.value.items.map((item) => (item.id === changed.id ? changed : item))
    page.value = { ...page.value, items }
  }

  watch(() => review.changed, show, { flush: 'sync' })

  async function change(itemId: string, what: ItemChange): Promise<void> {
    const undoable = UNDOABLE[what]
    if ((await review.change(itemId, what)) && undoable) {
      const [status, undo] = undoable
      notices.tell(t(`notebook.statuses.${status}`), {
        label: t('controls.undo'),
        run: () => change(itemId, undo),
      })
    }
    await loadFlagged()
  }

  const retry = (itemIds: string[]): Promise<void> =>
    session.start({ source: 'notebook', itemIds: itemIds.slice(0, MAX_SESSION_LENGTH) })

  async function saveNote(itemId: string, note: string): Promise<void> {
    show(notices.orWarn(await call('review.note', { itemId, note })))
  }

  return { query, page, hasItems, flagged, opened, open, load, toggle, change, retry, saveNote }
})
