<script setup lang="ts">
/** `problem` takes the hint's place, so that nothing moves under the pointer when it comes or goes. */
defineProps<{ label: string; hint?: string; problem?: string }>()
</script>

<template>
  <div class="setting row spread">
    <div class="words">
      <p>{{ label }}</p>
      <p v-if="problem" class="small problem" role="alert">{{ problem }}</p>
      <p v-else-if="hint" class="muted small">{{ hint }}</p>
    </div>
    <slot :label />
  </div>
</template>

<style scoped>
.setting {
  padding-block: 10px;
  border-top: 1px solid var(--line);
}

.words {
  flex: 1 1 200px;
}

.problem {
  color: var(--blunder);
}
</style>
