<script setup lang="ts">
/** One table on the felt, with each tile's risk, and the coach's advice in a panel beside it. */
import { computed, shallowRef } from 'vue'
import { moveLabels } from '@renderer/components/coach/moves'
import { riskFigures } from '@renderer/components/coach/risks'
import FailureNotice from '@renderer/components/controls/FailureNotice.vue'
import DecisionTable from '@renderer/components/table/DecisionTable.vue'
import { useIsSlow } from '@renderer/composables/replies'
import { useAnswer } from '@renderer/stores/answer'
import type { TableText } from '@shared/drills/table'
import { isDiscard, type Option } from '@shared/mahjong/coach'
import type { Piece } from '@shared/mahjong/hand'
import { say, t } from '@shared/text'
import CoachAdvice from './CoachAdvice.vue'

const props = defineProps<{ table: TableText }>()

const answer = useAnswer('analyse.coach', () => props.table)
const isSlow = useIsSlow(() => !answer.value)
const study = computed(() => (answer.value?.ok ? answer.value.value : undefined))

const discards = computed(() => study.value?.options.filter(isDiscard) ?? [])
const canPick = computed(() => discards.value.length > 1)
const picked = shallowRef<Option>()

/** Of riichi and staying quiet with the tile, the better is taken. */
function pick(piece: Piece): void {
  picked.value = discards.value.find(({ discard }) => 'tile' in piece && discard === piece.tile)
}

const labels = computed(() =>
  moveLabels(picked.value, study.value?.canWin ? undefined : study.value?.options[0]),
)
const figures = computed(() => study.value && riskFigures(props.table, study.value.dangers))
</script>

<template>
  <section class="frame" :aria-label="t('analyse.tabs.coach')" :aria-busy="!answer" data-testid="coach">
    <div class="sides">
      <div class="felt">
        <DecisionTable :table :open="canPick" :labels :figures @pick="(_, piece) => pick(piece)" />
      </div>
      <div class="card stack panel">
        <CoachAdvice v-if="study" :table :study :picked :can-pick />
        <FailureNotice v-else-if="answer?.ok === false" :message="say(answer.error)" />
        <p v-else-if="isSlow" role="status">{{ t('analyse.study.working') }}</p>
      </div>
    </div>
  </section>
</template>

<style scoped>
.frame {
  container-type: inline-size;
}

.sides {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(310px, 38%, 540px);
  gap: 10px;
  /* The rest of the window, under the tabs. */
  height: max(420px, 100vh - 100px);
  font-size: clamp(14px, 1.2cqw, 19px);
}

.felt {
  container-type: size;
  padding: 0;
}

.panel {
  --gap: 0.7em;
  container: panel / inline-size;
  position: relative;
  overflow-y: auto;
  padding: clamp(12px, 1.6cqw, 28px);
  scrollbar-width: thin;
}

@container (max-width: 640px) {
  .sides {
    grid-template: max(400px, 80cqw) auto / minmax(0, 1fr);
    height: auto;
  }
}
</style>
