<script setup lang="ts">
/** Lays a worksheet out of sight, and has the page saved as it prints. */
import { nextTick, onUnmounted, ref, shallowRef } from 'vue'
import SegmentedControl from '@renderer/components/controls/SegmentedControl.vue'
import { optionsOf } from '@renderer/components/controls/options'
import { useSets } from '@renderer/stores/sets'
import { MAX_PRINTED, PAPERS, type Paper, type PrintedProblem, type SetSummary } from '@shared/app/sets'
import { fail, type Result } from '@shared/result'
import { t } from '@shared/text'
import FormDialog from './FormDialog.vue'
import SetJob from './SetJob.vue'
import WorksheetPages from './WorksheetPages.vue'

const props = defineProps<{ set: SetSummary }>()

const sets = useSets()
const paper = ref<Paper>('A4')
const from = ref(1)
const to = ref(Math.min(props.set.counts.all, MAX_PRINTED))
const problems = shallowRef<PrintedProblem[]>()

async function whenDrawn(): Promise<void> {
  await nextTick()
  // A font is asked for only once some text has been laid out in it.
  document.body.getBoundingClientRect()
  await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())])
}

async function send(): Promise<Result<unknown>> {
  const { id } = props.set
  const count = to.value - from.value + 1
  if (count < 1 || count > MAX_PRINTED) return fail('bad-request', 'worksheet.range', { most: MAX_PRINTED })
  const solved = await sets.worksheet({ id, from: from.value, count })
  if (!solved.ok) return solved
  problems.value = solved.value
  await whenDrawn()
  // Closing the dialog has taken the worksheet off the page.
  if (problems.value) await sets.savePdf({ id, paper: paper.value })
  return solved
}

onUnmounted(() => {
  problems.value = undefined
  void sets.cancel()
})
</script>

<template>
  <FormDialog :title="t('worksheet.title')" :action="t('worksheet.save')" :send>
    <p class="muted">{{ t('worksheet.hint') }}</p>
    <div class="row">
      <div class="field">
        <span>{{ t('worksheet.paper') }}</span>
        <SegmentedControl
          v-model="paper"
          :label="t('worksheet.paper')"
          :options="optionsOf(PAPERS, String)"
        />
      </div>
      <label class="field">
        <span>{{ t('worksheet.from') }}</span>
        <input v-model="from" class="input" type="number" min="1" :max="set.counts.all" required />
      </label>
      <label class="field">
        <span>{{ t('worksheet.to') }}</span>
        <input v-model="to" class="input" type="number" min="1" :max="set.counts.all" required />
      </label>
    </div>
    <SetJob of="print" />
    <Teleport to="body"><WorksheetPages v-if="problems" :set :problems /></Teleport>
  </FormDialog>
</template>
