<script setup lang="ts">
/** One choice in the panel, with its key. */
defineProps<{ shortcut: string }>()
</script>

<template>
  <button class="plan" :aria-keyshortcuts="shortcut">
    <b><slot /></b>
    <kbd aria-hidden="true">{{ shortcut }}</kbd>
  </button>
</template>

<style scoped>
.plan {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.75em;
  min-height: clamp(2.6em, 6.5vh, 3.6em);
  padding: 0.3em 0.9em;
  border-radius: 10px;
  font-size: 1.08em;
  text-align: left;
  background: var(--raised);
}

.plan:hover {
  box-shadow: inset 0 0 0 2px var(--accent);
}

.plan[aria-pressed='true'] {
  color: var(--page);
  background: var(--text);
}

kbd {
  color: inherit;
  background: none;
}
</style>
