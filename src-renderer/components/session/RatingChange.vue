<script setup lang="ts">
/** How far a rating has moved, with its sign. */
import { computed } from 'vue'
import { ratingChange } from '@shared/app/reward'
import type { Rated } from '@shared/drills/question'
import { t } from '@shared/text'

const props = defineProps<{ from: Rated; to: Rated }>()

const change = computed(() => ratingChange(props))
const sign = computed(() => (change.value > 0 ? 'up' : change.value < 0 ? 'down' : 'none'))
</script>

<template>
  <span class="change" :class="sign">{{ t('reward.change', { sign, points: Math.abs(change) }) }}</span>
</template>

<style scoped>
.change {
  display: inline-block;
  font-variant-numeric: tabular-nums;
}

.up {
  font-weight: 650;
  color: var(--best);
  animation: rise 320ms ease-out;
}

@keyframes rise {
  from {
    opacity: 0;
    translate: 0 0.6em;
  }
}
</style>
