<script setup lang="ts">
/** Something that is folded away under its title, and drawn only once it is opened. */
import { ChevronRight } from '@lucide/vue'

defineProps<{ title: string }>()
const isOpen = defineModel<boolean>()
</script>

<template>
  <details class="fold" :open="isOpen" @toggle="isOpen = $event.newState === 'open'">
    <summary>{{ title }} <ChevronRight /></summary>
    <div v-if="isOpen" class="stack tight inside"><slot /></div>
  </details>
</template>

<style scoped>
.fold {
  border-top: 1px solid var(--line);
}

/* Folds that follow each other make one list. */
.fold:not(:last-child):has(+ .fold) {
  margin-bottom: calc(-1 * var(--gap, 14px));
}

summary {
  padding-block: 0.45em;
  font-size: 0.94em;
  color: var(--muted);
  list-style: none;
  cursor: pointer;
}

summary:hover,
[open] > summary {
  color: var(--text);
}

.lucide {
  transition: rotate 120ms;
}

[open] > summary .lucide {
  rotate: 90deg;
}

.inside {
  padding-bottom: 10px;
}
</style>
