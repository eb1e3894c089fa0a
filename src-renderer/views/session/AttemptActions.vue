<script setup lang="ts">
/** What can be done with an answered question. */
import { BookOpen, Copy, ListPlus, Search, Star } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useKeys, useShortcuts } from '@renderer/composables/keys'
import { drillViewOf } from '@renderer/drills/registry'
import { lessonForVerdict } from '@renderer/lessons/links'
import { useQuestionText } from '@renderer/stores/question-text'
import { useReview } from '@renderer/stores/review'
import { useSets } from '@renderer/stores/sets'
import type { ExplainedAttempt } from '@shared/drills/question'
import { t } from '@shared/text'

const props = defineProps<{ attempt: ExplainedAttempt; note?: string }>()

const route = useRoute()
const router = useRouter()
const questionText = useQuestionText()
const review = useReview()
const sets = useSets()
const view = computed(() => drillViewOf(props.attempt.kind))
const analyseLink = computed(() => view.value.analyseLink?.(props.attempt.body))
const lessonLink = computed(() => ({
  path: `/learn/${lessonForVerdict(props.attempt)}`,
  query: { from: route.fullPath },
}))
const copy = (): Promise<void> => questionText.copy(props.attempt)
const isStarred = computed(() => review.isStarred(props.attempt))
const star = (): Promise<void> => review.toggleStar(props.attempt)

questionText.offer(() => props.attempt)
// A held key would give and take the star in turn.
useKeys((key, { repeat }) => key === 's' && repeat)
useShortcuts({
  a: () => analyseLink.value && router.push(analyseLink.value),
  l: () => router.push(lessonLink.value),
  c: copy,
  s: star,
})
</script>

<template>
  <div class="actions">
    <button class="button quiet" :title="t('session.attempt.starHint')" @click="star">
      <Star :class="{ starred: isStarred }" />
      {{ t(isStarred ? 'session.attempt.starred' : 'session.attempt.star') }}
    </button>
    <RouterLink class="button quiet" :to="lessonLink"
      ><BookOpen /> {{ t('session.attempt.lesson') }}</RouterLink
    >
    <RouterLink
      v-if="analyseLink"
      class="button quiet"
      :to="analyseLink"
      :aria-label="t('controls.openInAnalyse')"
    >
      <Search /> {{ t('session.attempt.analyse') }}
    </RouterLink>
    <button class="button quiet" :aria-label="t('questionText.copy')" @click="copy">
      <Copy /> {{ t('session.attempt.copy') }}
    </button>
    <button
      class="button quiet"
      :aria-label="t('setEditor.addTo.title')"
      :title="t('setEditor.addTo.title')"
      @click="sets.offerAttempt(attempt, () => note)"
    >
      <ListPlus />
    </button>
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  margin-inline: -3px;
}

.actions > .button.quiet {
  gap: 3px;
  padding-inline: 3px;
  font-size: 0.9em;
}

.starred {
  color: var(--close);
  fill: currentColor;
}
</style>
