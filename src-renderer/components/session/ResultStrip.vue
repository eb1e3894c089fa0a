<script setup lang="ts">
/** A square for each question. A null verdict is an answer whose result is kept until the end. */
import { computed } from 'vue'
import type { AnswerMark } from '@shared/drills/help'
import { t } from '@shared/text'
import { VERDICT_LOOKS } from './VerdictLabel.vue'

const props = withDefaults(
  defineProps<{ verdicts: (AnswerMark | null)[]; total?: number; most?: number }>(),
  {
    total: 0,
    most: 20,
  },
)

const squares = computed(() => {
  const first = Math.max(0, props.verdicts.length - props.most)
  const length = Math.min(props.most, Math.max(props.total, props.verdicts.length))
  return Array.from({ length }, (_, offset) => ({
    number: first + offset + 1,
    verdict: props.verdicts[first + offset],
  }))
})
</script>

<template>
  <ol class="strip" :aria-label="t('resultStrip.label')">
    <li
      v-for="{ number, verdict } in squares"
      :key="number"
      :class="{ hidden: verdict === null }"
      :style="verdict && { background: VERDICT_LOOKS[verdict].colour }"
      :aria-label="
        t('resultStrip.square', { number, state: verdict ?? (verdict === null ? 'answered' : 'toCome') })
      "
    >
      <component :is="VERDICT_LOOKS[verdict].icon" v-if="verdict" :stroke-width="3" />
    </li>
  </ol>
</template>

<style scoped>
.strip {
  display: flex;
  flex-wrap: wrap;
  gap: calc(var(--square, 22px) / 5.5);
  padding: 0;
}

li {
  display: grid;
  place-items: center;
  width: var(--square, 22px);
  height: var(--square, 22px);
  border-radius: 27%;
  font-size: calc(var(--square, 22px) * 0.55);
  color: var(--on-accent);
  background: var(--line);
}

.hidden {
  background: var(--outline);
}
</style>
