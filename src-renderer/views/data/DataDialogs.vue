<script setup lang="ts">
/** A job on the data, how it ended, or the offer that follows damage. One shows at a time. */
import ModalDialog from '@renderer/components/controls/ModalDialog.vue'
import { useLate } from '@renderer/composables/late'
import { percent, plural } from '@renderer/composables/words'
import { useData } from '@renderer/stores/data'
import { backupMoment } from './backup-words'

const data = useData()
const isSlow = useLate(() => !!data.job)
void data.connect()
</script>

<template>
  <ModalDialog v-if="data.job && isSlow" :model-value="true" :title="`${data.job.title}…`" insistent>
    <progress v-if="data.job.fraction === undefined" :aria-label="data.job.title" />
    <progress v-else :value="data.job.fraction" :aria-label="data.job.title" />
    <div class="row spread">
      <p class="muted small">
        {{ data.job.fraction === undefined ? '' : `${percent(data.job.fraction)} · ` }}Cancelling changes
        nothing.
      </p>
      <button class="button" @click="data.cancel">Cancel</button>
    </div>
  </ModalDialog>

  <ModalDialog
    v-else-if="data.report"
    :model-value="true"
    :title="data.report.title"
    @update:model-value="data.report = undefined"
  >
    <p class="text">{{ data.report.text }}</p>
    <div class="row buttons"><button class="button primary" @click="data.report = undefined">OK</button></div>
  </ModalDialog>

  <ModalDialog
    v-else-if="data.recovery && !data.job"
    :model-value="true"
    :title="`Your saved data ${data.recovery.setAside ? 'is damaged' : 'is missing'}`"
    :width="580"
    insistent
  >
    <template v-if="data.recovery.setAside">
      <p>Machi has started a new database. The damaged one is kept, as it was, here:</p>
      <p class="muted small text">{{ data.recovery.setAside }}</p>
    </template>
    <p v-if="data.recovery.good">
      The newest good backup is from <b>{{ backupMoment(data.recovery.good) }}</b>, and holds
      {{ plural(data.recovery.good.answers, 'answer') }}.
    </p>
    <p v-else>There is no good backup in the data folder. If you have an export, import it in Settings.</p>
    <div class="row buttons">
      <button
        v-if="data.recovery.good"
        class="button primary"
        @click="data.restore(data.recovery.good.number)"
      >
        Restore it
      </button>
      <button class="button" @click="data.restore('file')">Restore from a file</button>
      <button class="button" @click="data.declineRecovery">Start afresh</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
progress {
  width: 100%;
}

.text {
  overflow-wrap: anywhere;
}

.buttons {
  justify-content: flex-end;
}
</style>
