<script setup lang="ts">
/** A few figures with their names, such as han and fu. */
defineProps<{ facts: [name: string, value: string | number][] }>()
</script>

<template>
  <dl class="facts">
    <div v-for="[name, value] in facts" :key="name">
      <dt class="muted small">{{ name }}</dt>
      <dd>{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.facts {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 10px;
}

.facts > div {
  min-width: 96px;
  padding: 10px 20px;
  border-radius: 10px;
  text-align: center;
  background: var(--raised);
}

dd {
  font-size: 26px;
  font-weight: 700;
  line-height: 1.25;
}

@media (max-width: 700px) {
  .facts > div {
    min-width: 64px;
    padding: 4px 10px;
  }

  dd {
    font-size: 20px;
  }
}
</style>
