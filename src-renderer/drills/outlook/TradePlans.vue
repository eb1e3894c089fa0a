<script setup lang="ts">
/** The two sides of a trade: the hand with which each wins most often. */
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import type { Trade } from '@shared/drills/discards'
import { t } from '@shared/text'

defineProps<{ trade: Trade }>()
</script>

<template>
  <div class="plans">
    <div v-for="{ row, wins } in [trade.better, trade.worse]" :key="row.key" class="plan stack tight">
      <div class="head">
        <TileFace v-bind="row.piece" />
        <p class="small">
          {{
            wins ? t('outlookDrill.likeliestWin', { points: wins.likeliest.total }) : t('outlookDrill.noWin')
          }}
        </p>
      </div>
      <GroupedHand v-if="wins" class="finish" :arrangement="wins.likeliest.arrangement" />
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

.finish {
  --tile-width: min(28px, (100cqw - 28px) / 16.8);
}
</style>
