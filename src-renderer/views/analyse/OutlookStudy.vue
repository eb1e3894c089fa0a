<script setup lang="ts">
import { onUnmounted, watch } from 'vue'
import FailureNotice from '@renderer/components/controls/FailureNotice.vue'
import OutlookChart from '@renderer/components/outlook/OutlookChart.vue'
import OutlookModel from '@renderer/components/outlook/OutlookModel.vue'
import OutlookTable from '@renderer/components/outlook/OutlookTable.vue'
import { useLate } from '@renderer/composables/late'
import { useOutlook } from '@renderer/stores/outlook'
import { useStudy } from '@renderer/stores/study'
import type { OutlookRow } from '@shared/outlook'
import OutlookInputs from './OutlookInputs.vue'

const study = useStudy()
const store = useOutlook()
const isSlow = useLate(() => store.stage !== undefined)

/** The table on view may still be that of the hand before. */
function pick({ piece }: OutlookRow): void {
  if (store.stage !== 'table') study.discard(piece)
}

watch(() => store.request, store.refresh, { immediate: true })
onUnmounted(store.close)
</script>

<template>
  <div class="stack" data-testid="outlook" :aria-busy="store.stage !== undefined">
    <OutlookInputs />
    <div v-if="isSlow && store.stage === 'table'" class="row" role="status">
      Looking ahead… <progress :value="store.progress" aria-label="Outlook" />
      <button class="button" @click="store.cancel">Cancel</button>
    </div>
    <template v-else-if="store.outlook">
      <OutlookTable :rows="store.outlook.discards" explorable @pick="pick" />
      <p v-if="store.outlook.discards[0]!.expectedPoints === null" class="muted small">
        A hand with jokers, a gold tile or sets left out has chances but no points.
      </p>
      <div v-if="isSlow" class="row" role="status">
        Drawing the chart… <progress :value="store.progress" aria-label="Chart" />
        <button class="button" @click="store.cancel">Cancel</button>
      </div>
      <OutlookChart v-else-if="store.charted" :rows="store.charted" />
    </template>
    <p v-if="store.failure?.code === 'cancelled'" class="row" role="status">
      Cancelled. <button class="button" @click="store.refresh">Start again</button>
    </p>
    <FailureNotice v-else-if="store.failure" :message="store.failure.message">
      <button v-if="store.failure.code === 'worker-failed'" class="button" @click="store.refresh">
        Try again
      </button>
    </FailureNotice>
    <OutlookModel v-if="store.outlook" :draws="store.outlook.draws" :exchanges="store.outlook.exchanges" />
  </div>
</template>

<style scoped>
progress {
  flex: 1;
}
</style>
