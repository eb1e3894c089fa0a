<script setup lang="ts">
/** How far the day has come. */
import { CircleCheck } from '@lucide/vue'
import { computed } from 'vue'
import type { Today } from '@shared/app/today'
import { t } from '@shared/text'

const props = defineProps<{ report: Today; goal: number }>()

const isMet = computed(() => props.report.answered >= props.goal)
</script>

<template>
  <p class="row" data-testid="daily-goal">
    <CircleCheck v-if="isMet" class="met" />
    <span v-else class="track"><span :style="{ width: `${(100 * report.answered) / goal}%` }" /></span>
    <span>
      {{ t(isMet ? 'summary.goal.met' : 'summary.goal.toGo', { answered: report.answered, goal }) }}
      {{ report.daysInARow > 1 ? t('summary.goal.days', { days: report.daysInARow }) : '' }}
    </span>
  </p>
</template>

<style scoped>
.row {
  flex-wrap: nowrap;
  gap: 8px;
}

.met {
  color: var(--close);
}

.track {
  display: flex;
  flex: none;
  width: 84px;
  height: 8px;
  border-radius: 4px;
  background: var(--raised);
}

.track > * {
  border-radius: inherit;
  background: var(--close);
}
</style>
