<script setup lang="ts">
/** The result of a scoring question, such as who pays what, in large figures. */
defineProps<{ figures: { name: string; figure: string }[] }>()
</script>

<template>
  <dl class="figures" data-testid="figures">
    <div v-for="{ name, figure } in figures" :key="name">
      <dt class="muted">{{ name }}</dt>
      <dd>{{ figure }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.figures {
  display: flex;
  gap: 0.8em;
}

.figures > * {
  padding: 0.6em 1.5em;
  border-radius: 0.8em;
  background: var(--centre);
}

dd {
  font-size: 2.2em;
  font-weight: 700;
  line-height: 1.2;
  color: var(--close);
}
</style>
