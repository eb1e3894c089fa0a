<script setup lang="ts">
/** A figure with a bar for its share of the largest. The slot replaces the plain number. */
defineProps<{ value: number; most: number; faint?: boolean }>()
</script>

<template>
  <span class="count">
    <span class="track"
      ><span class="bar" :class="{ faint }" :style="{ width: `${Math.min(1, value / (most || 1)) * 100}%` }"
    /></span>
    <slot>{{ value }}</slot>
  </span>
</template>

<style scoped>
.count {
  display: inline-flex;
  align-items: center;
  gap: 8px;
}

.track {
  display: flex;
  width: var(--bar-width, clamp(20px, 8vw, 110px));
}

.bar {
  height: 8px;
  border-radius: 4px;
  background: var(--accent);
}

.faint {
  background: var(--outline);
}
</style>
