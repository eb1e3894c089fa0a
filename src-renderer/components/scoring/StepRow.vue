<script setup lang="ts">
/** One step of working out a score. With a `fold`, it is folded away under that title. */
import TermText from '@renderer/components/controls/TermText.vue'
import type { TermId } from '@shared/text/message'
import FoldOut from '../controls/FoldOut.vue'

defineProps<{ name: string; term?: TermId; fold?: string | false }>()
</script>

<template>
  <FoldOut v-if="fold" :title="fold" :data-step="name"><slot /></FoldOut>
  <section v-else class="step" :data-step="name">
    <h3 class="eyebrow">
      <TermText v-if="term" :id="term">{{ name }}</TermText><template v-else>{{ name }}</template>
    </h3>
    <div class="stack tight"><slot /></div>
  </section>
</template>

<style scoped>
.step {
  display: grid;
  grid-template-columns: 84px minmax(0, 1fr);
  align-items: baseline;
  gap: 4px 10px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}

@media (max-width: 700px) {
  .step {
    grid-template-columns: minmax(0, 1fr);
  }
}

@container panel (width > 0) {
  .step {
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
}
</style>
