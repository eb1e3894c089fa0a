<script setup lang="ts">
import { computed } from 'vue'
import { shortDateText, weekdayText } from '@renderer/composables/display'
import type { Day } from '@shared/app/days'

const TALLEST = 64

const props = defineProps<{ counts: number[]; today: Day }>()

const most = computed(() => Math.max(5, ...props.counts))
</script>

<template>
  <ol>
    <li v-for="(count, ahead) in counts" :key="ahead" :title="shortDateText(today + ahead)">
      <span class="visually-hidden">{{ shortDateText(today + ahead) }}:</span>
      <span :class="{ 'visually-hidden': !count }">{{ count }}</span>
      <span class="bar" :style="{ height: `${(count / most) * TALLEST}px` }" />
      <span class="muted day" aria-hidden="true">{{ weekdayText(today + ahead).slice(0, 2) }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: flex;
  align-items: flex-end;
  gap: 3px;
  padding: 0;
  font-size: 12px;
}

li {
  position: relative;
  display: grid;
  flex: 1 1 0;
  text-align: center;
}

.bar {
  border-radius: 4px 4px 0 0;
  background: var(--accent);
}

.day {
  border-top: 1px solid var(--outline);
}

li:first-child .day {
  font-weight: 700;
  color: var(--text);
}
</style>
