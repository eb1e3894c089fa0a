<script setup lang="ts">
/** Offers five questions on what decided this one. It looks like the folds that it follows. */
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { useShortcuts } from '@renderer/composables/keys'
import { useSession } from '@renderer/stores/session'
import { moreLike } from '@shared/drills/more-like'
import type { ExplainedAttempt } from '@shared/drills/question'
import { t, themeName } from '@shared/text'

const props = defineProps<{ attempt: ExplainedAttempt }>()

const session = useSession()
const likeness = computed(() => moreLike(props.attempt))
const start = (): Promise<void> => session.start({ source: 'more', ...likeness.value })

useShortcuts({ f: start })
</script>

<template>
  <button class="more" aria-keyshortcuts="F" @click="start">
    <span class="offer">{{ t('session.more.title') }} <ChevronRight /></span>
    <span v-if="likeness.theme" class="muted small">{{ themeName(likeness.kind, likeness.theme) }}</span>
  </button>
</template>

<style scoped>
.more {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 10px;
  margin-top: calc(-1 * var(--gap));
  padding: 0.45em 0;
  border: 0;
  border-top: 1px solid var(--line);
  background: none;
  text-align: left;
  cursor: pointer;
}

.offer {
  font-size: 0.94em;
  font-weight: 600;
}

.more:hover .offer {
  text-decoration: underline;
}
</style>
