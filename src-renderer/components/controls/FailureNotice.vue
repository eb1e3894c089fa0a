<script setup lang="ts">
/** What went wrong. The slot holds the ways on. */
import { TriangleAlert } from '@lucide/vue'

defineProps<{ message: string }>()
</script>

<template>
  <div class="failure row" role="alert">
    <TriangleAlert />
    <p>{{ message }}</p>
    <slot />
  </div>
</template>

<style scoped>
.failure {
  padding: 10px 16px;
  border: 1px solid var(--blunder);
  border-radius: 10px;
  background: color-mix(in srgb, var(--blunder) 8%, var(--card));
}

.failure > .lucide {
  color: var(--blunder);
}

p {
  flex: 1 1 200px;
  overflow-wrap: anywhere;
}
</style>
