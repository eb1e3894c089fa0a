import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { call } from '@renderer/api'
import type { InputOf } from '@shared/ipc'
import type { QueueSummary } from '@shared/review'
import { useNotices } from './notices'
import { useSession } from './session'

type Addition = InputOf<'review.add'>

/** The review queue, and the ways into it. */
export const useReview = defineStore('review', () => {
  const notices = useNotices()
  const session = useSession()
  const queue = shallowRef<QueueSummary>()

  async function refresh(): Promise<void> {
    queue.value = notices.orWarn(await call('review.queue')) ?? queue.value
  }

  /** Puts questions into the queue and says so. It stops at the first that fails, and gives whether none did. */
  async function add(...additions: Addition[]): Promise<boolean> {
    const newIds: string[] = []
    let done = 0
    for (const addition of additions) {
      const added = notices.orWarn(await call('review.add', addition))
      if (!added) break
      done++
      if (added.isNew) newIds.push(added.item.id)
    }
    await refresh()
    const undo = { label: 'Undo', run: () => remove(newIds) }
    if (newIds.length) notices.tell(done > 1 ? `Added ${newIds.length} to Review` : 'Added to Review', undo)
    else if (done) notices.tell('Already in Review')
    return done === additions.length
  }

  async function remove(itemIds: string[]): Promise<void> {
    for (const itemId of itemIds) notices.orWarn(await call('review.change', { itemId, change: 'remove' }))
    await refresh()
  }

  watch(() => [session.attempts, session.isUnderWay], refresh, { immediate: true })

  return { queue, refresh, add }
})
