<script setup lang="ts">
/** A hand in its groups, with what each earns beneath it. */
import type { Arrangement } from '@shared/mahjong/analysis'
import GroupedHand from '../tiles/GroupedHand.vue'
import type { Earning } from './earnings'

defineProps<{ arrangement: Arrangement; earnings: Earning[]; amountText: (amount: number) => string }>()
</script>

<template>
  <GroupedHand class="counted" :arrangement>
    <template #under="{ index }">
      <p
        v-for="{ name, amount } in earnings.filter(({ group }) => group === index)"
        :key="name"
        class="small"
      >
        <b>{{ amountText(amount) }}</b> <span class="muted">{{ name }}</span>
      </p>
    </template>
  </GroupedHand>
</template>

<style scoped>
.counted {
  --tile-width: 36px;
}

/* A caption wraps to the width of its tiles. */
p {
  width: min-content;
  min-width: 100%;
  line-height: 1.25;
  text-align: center;
}

b {
  display: block;
  font-size: 15px;
}
</style>
