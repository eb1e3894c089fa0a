<script setup lang="ts">
/** The two sides of a trade: what each wins, and with which hand most often. */
import { computed } from 'vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import type { Trade } from '@shared/drills/discards'
import { t } from '@shared/text'
import { figureText } from './trade'

const props = defineProps<{ trade: Trade }>()

/** Each yaku or dora that sets the two apart, as it stands for one of them. */
function figuresFor(side: 0 | 1): string[] {
  const { gains, losses } = props.trade
  return [gains, losses].flatMap((assets, owner) =>
    assets.flatMap((asset) => ('id' in asset ? figureText(asset, side === owner ? 0 : 1) : [])),
  )
}

const plans = computed(() => [
  { ...props.trade.better, figures: figuresFor(0) },
  { ...props.trade.worse, figures: figuresFor(1) },
])
const rounded = (points: number): number => 100 * Math.round(points / 100)
</script>

<template>
  <div class="plans">
    <div v-for="{ row, wins, figures } in plans" :key="row.key" class="plan stack tight">
      <div class="head">
        <TileFace v-bind="row.piece" />
        <p v-if="wins" class="small">
          <b>{{ t('outlookDrill.averageWin', { points: rounded(wins.average) }) }}</b>
          <span v-for="figure in figures" :key="figure" class="muted figure">{{ figure }}</span>
        </p>
        <p v-else class="small">{{ t('outlookDrill.noWin') }}</p>
      </div>
      <template v-if="wins">
        <GroupedHand class="finish" :arrangement="wins.likeliest.arrangement" />
        <p class="muted small">
          {{ t('outlookDrill.likeliestWin', { points: wins.likeliest.total }) }}
        </p>
      </template>
    </div>
  </div>
</template>

<style scoped>
.plans {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(360px, 100%), 1fr));
  gap: 10px;
}

.plan {
  container-type: inline-size;
  padding: 10px 14px;
  border-radius: 10px;
  background: var(--raised);
}

.plan.stack {
  gap: 4px;
}

.head {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 10px;
  margin-bottom: 6px;
}

.figure {
  display: block;
}

.finish {
  --tile-width: min(28px, (100cqw - 28px) / 16.8);
}
</style>
