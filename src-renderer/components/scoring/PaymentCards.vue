<script setup lang="ts">
/** Who pays what, in large figures for the felt. */
defineProps<{ payments: { payer: string; sum: string }[] }>()
</script>

<template>
  <dl class="payments" data-testid="payments">
    <div v-for="{ payer, sum } in payments" :key="payer">
      <dt class="muted">{{ payer }}</dt>
      <dd>{{ sum }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.payments {
  display: flex;
  gap: 0.8em;
}

.payments > * {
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
