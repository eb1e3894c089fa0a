<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed } from 'vue'
import { useNotebook } from '@renderer/stores/notebook'
import { useReview } from '@renderer/stores/review'
import { specOf, themeLabel } from '@shared/drills'

const MOST_OFFERS = 3

const notebook = useNotebook()
const review = useReview()

const offers = computed(() => {
  const byLabel = notebook.flagged.map(
    ({ easier }) =>
      [`${specOf(easier!.kind).title}: ${themeLabel(easier!.kind, easier!.theme)}`, easier!] as const,
  )
  return [...new Map(byLabel)].slice(0, MOST_OFFERS)
})
</script>

<template>
  <section v-if="offers.length" class="card stack tight" data-testid="flagged">
    <h2><Flag class="flag" /> Some questions keep failing</h2>
    <p class="muted">Build up to them with easier questions on the same theme.</p>
    <div class="row">
      <button
        v-for="[label, easier] in offers"
        :key="label"
        class="button"
        @click="review.startEasier(easier)"
      >
        {{ label }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.flag {
  margin-right: 3px;
  color: var(--mistake);
}

.button {
  white-space: normal;
}
</style>
