<script setup lang="ts">
/** The Coach tab. The coach speaks only of the table as it was opened. */
import { useAnalysed } from '@renderer/stores/analysed'
import { t } from '@shared/text'
import CoachTable from './CoachTable.vue'

const analysed = useAnalysed()
</script>

<template>
  <CoachTable v-if="analysed.table" :key="JSON.stringify(analysed.table)" :table="analysed.table" />
  <div v-else-if="analysed.position.openedFrom" class="card row spread" role="status">
    <p>{{ t('coachView.edited') }}</p>
    <button class="button" @click="analysed.restoreTable">{{ t('coachView.restore') }}</button>
  </div>
  <p v-else class="card muted" role="status">{{ t('coachView.noTable') }}</p>
</template>
