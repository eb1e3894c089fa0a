import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { call } from '@renderer/api'
import type { Mistake } from '@shared/ipc/review'
import type { ExplainedAttempt } from '@shared/question'
import { useNotices } from './notices'
import { useSession } from './session'

const PAGE = 30

export const useReview = defineStore('review', () => {
  const notices = useNotices()
  const session = useSession()
  const openIds = shallowRef<string[]>([])
  const mistakes = shallowRef<Mistake[]>()
  const hasMore = ref(false)

  async function count(): Promise<void> {
    openIds.value = notices.orWarn(await call('review.open')) ?? openIds.value
  }

  async function load(offset = 0): Promise<void> {
    const page = notices.orWarn(await call('review.mistakes', { offset, limit: PAGE }))
    if (!page) return
    mistakes.value = [...(mistakes.value ?? []).slice(0, offset), ...page.mistakes]
    hasMore.value = page.more
  }

  const explain = async (id: string): Promise<ExplainedAttempt | undefined> =>
    notices.orWarn(await call('attempt.explain', id))

  // A count that moved during a session would give away the verdicts kept for its end.
  watch(
    () => [session.attempts, session.isUnderWay],
    () => (session.isUnderWay && session.run?.hidesFeedback ? undefined : count()),
    { immediate: true },
  )

  return { openIds, mistakes, hasMore, load, explain }
})
