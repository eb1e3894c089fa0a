<script setup lang="ts">
defineProps<{ label: string; hint?: string }>()
</script>

<template>
  <div class="setting row spread">
    <div class="words">
      <p>{{ label }}</p>
      <p v-if="hint" class="muted small">{{ hint }}</p>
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
</style>
