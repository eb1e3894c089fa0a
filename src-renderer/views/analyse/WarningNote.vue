<script setup lang="ts">
/** What a result must be read with. Unlike a failure, it leaves the result standing. */
import { TriangleAlert } from '@lucide/vue'
</script>

<template>
  <p class="warning" role="status">
    <TriangleAlert />
    <span><slot /></span>
  </p>
</template>

<style scoped>
.warning {
  display: flex;
  gap: 8px;
  padding: 5px 12px;
  border-radius: 10px;
  background: color-mix(in srgb, var(--close) 14%, var(--card));
}

.lucide {
  margin-top: 0.2em;
  color: var(--close);
}
</style>
