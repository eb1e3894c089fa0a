<script setup lang="ts">
/** Says in words, beside a row's tile, that it is the best or the player's own. */
defineProps<{ best: boolean; yours: boolean }>()
</script>

<template>
  <span class="whose">{{ [best && 'best', yours && 'yours'].filter(Boolean).join(', ') }}</span>
</template>

<style scoped>
.whose {
  margin-left: 8px;
}
</style>
