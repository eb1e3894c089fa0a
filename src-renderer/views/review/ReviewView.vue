<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed, watch } from 'vue'
import FeltBanner from '@renderer/components/progress/FeltBanner.vue'
import ReviewForecast from '@renderer/components/progress/ReviewForecast.vue'
import { useShortcuts } from '@renderer/composables/keys'
import { useNotebook } from '@renderer/stores/notebook'
import { useProgress } from '@renderer/stores/progress'
import { useReview } from '@renderer/stores/review'
import { t, themeName } from '@shared/text'
import SkippedList from '../session/SkippedList.vue'
import NotebookList from './NotebookList.vue'

const MOST_OFFERS = 3

const notebook = useNotebook()
const progress = useProgress()
const review = useReview()

const week = computed(() => progress.report?.forecast.slice(0, 7) ?? [])
watch(() => review.queue, progress.load)

const offers = computed(() => {
  const byLabel = notebook.flagged.map(({ easier }) => {
    const { kind, theme } = easier!
    return [
      t('review.flagged.theme', { drill: t(`drills.${kind}.title`), theme: themeName(kind, theme) }),
      easier!,
    ] as const
  })
  return [...new Map(byLabel)].slice(0, MOST_OFFERS)
})

useShortcuts({ enter: review.start }, () => !!review.queue?.due)
void review.refresh()
</script>

<template>
  <div class="stack">
    <h1>{{ t('screens.review') }}</h1>
    <FeltBanner
      v-if="review.queue"
      data-testid="due"
      :title="t('review.due', { count: review.queue.due })"
      :text="review.queueText"
      tiles="567z"
    >
      <button v-if="review.queue.due" class="button" @click="review.start">{{ t('review.start') }}</button>
      <RouterLink v-else class="button" to="/practice">{{ t('controls.practise') }}</RouterLink>
      <template v-if="week.some(Boolean)" #figure>
        <figure class="stack tight week">
          <figcaption class="muted small">{{ t('progress.forecast') }}</figcaption>
          <ReviewForecast :counts="week" :today="review.queue.today" />
        </figure>
      </template>
    </FeltBanner>
    <SkippedList :skipped="review.queue?.skipped ?? []" />
    <section v-if="offers.length" class="card stack tight" data-testid="flagged">
      <h2><Flag class="flag" /> {{ t('review.flagged.title') }}</h2>
      <p class="muted">{{ t('review.flagged.advice') }}</p>
      <div class="row">
        <button
          v-for="[label, easier] in offers"
          :key="label"
          class="button offer"
          @click="review.startEasier(easier)"
        >
          {{ label }}
        </button>
      </div>
    </section>
    <NotebookList v-if="review.queue" :today="review.queue.today" />
  </div>
</template>

<style scoped>
.week {
  flex: 0 1 260px;
}

.flag {
  margin-right: 3px;
  color: var(--mistake);
}

.offer {
  white-space: normal;
}
</style>
