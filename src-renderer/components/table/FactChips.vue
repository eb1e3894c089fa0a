<script setup lang="ts">
/** What the tiles on the felt cannot show, such as the winds. */
defineProps<{ facts: string[] }>()
</script>

<template>
  <ul class="facts">
    <li v-for="fact in facts" :key="fact">{{ fact }}</li>
  </ul>
</template>

<style scoped>
.facts {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.4em;
  padding: 0;
  list-style: none;
}

li {
  padding: 0.25em 0.9em;
  border-radius: 1em;
  font-size: 1.1em;
  font-weight: 600;
  overflow-wrap: anywhere;
  background: var(--centre);
}
</style>
