<script setup lang="ts">
/** Shows half-typed notation, or why it was not taken. */
defineProps<{ pending: string; problem: string }>()
</script>

<template>
  <p class="echo small" role="status">
    <template v-if="problem">{{ problem }}</template>
    <template v-else-if="pending"
      ><kbd>{{ pending }}</kbd> now the suit: m, p, s or z</template
    >
  </p>
</template>

<style scoped>
.echo {
  min-height: 22px;
  text-align: center;
}
</style>
