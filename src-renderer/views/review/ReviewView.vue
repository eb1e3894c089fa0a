<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { shallowRef } from 'vue'
import VerdictLabel from '@renderer/components/session/VerdictLabel.vue'
import { plural } from '@renderer/composables/words'
import { useReview } from '@renderer/stores/review'
import { useSession } from '@renderer/stores/session'
import type { ExplainedAttempt } from '@shared/question'
import AttemptItem from '../session/AttemptItem.vue'

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' })

const review = useReview()
const session = useSession()
const opened = shallowRef<ExplainedAttempt>()

async function toggle(id: string): Promise<void> {
  opened.value = opened.value?.id === id ? undefined : await review.explain(id)
}

void review.load()
</script>

<template>
  <div class="stack">
    <header class="row spread">
      <h1>Review</h1>
      <button v-if="review.openIds.length" class="button primary" @click="session.retry(review.openIds)">
        <RotateCcw /> Retry {{ plural(review.openIds.length, 'mistake') }}
      </button>
    </header>
    <div v-if="review.mistakes?.length === 0" class="card empty">
      <h2>No mistakes yet</h2>
      <p class="muted">What you get wrong in practice is kept here, to look at and to retry.</p>
      <RouterLink class="button primary" to="/practice">Practise</RouterLink>
    </div>
    <ul v-else class="stack tight">
      <AttemptItem
        v-for="{ attempt, mended } in review.mistakes"
        :key="attempt.id"
        :attempt
        :explained="opened?.id === attempt.id ? opened : undefined"
        @toggle="toggle(attempt.id)"
      >
        <template #aside>
          <VerdictLabel v-if="mended" verdict="best" text="Put right" />
          <span v-else class="muted">{{ DATE.format(attempt.answeredAt) }}</span>
        </template>
        <template #actions>
          <button class="button" @click="session.retry([attempt.id])"><RotateCcw /> Retry</button>
        </template>
      </AttemptItem>
    </ul>
    <button v-if="review.hasMore" class="button" @click="review.load(review.mistakes?.length)">
      Show more
    </button>
  </div>
</template>

<style scoped>
ul {
  padding: 0;
}
</style>
