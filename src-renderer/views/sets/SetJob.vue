<script setup lang="ts">
/** The progress of one kind of work on a set, while it runs. */
import JobProgress from '@renderer/components/games/JobProgress.vue'
import { useSets } from '@renderer/stores/sets'
import { t } from '@shared/text'
import type { Catalogue } from '@shared/text/message'

defineProps<{ of: keyof Catalogue['sets']['jobs'] }>()

const sets = useSets()
</script>

<template>
  <JobProgress v-if="sets.job?.name === of" :label="t(`sets.jobs.${of}`)" :done="sets.job.done">
    <button type="button" class="button" @click="sets.cancel">{{ t('controls.cancel') }}</button>
  </JobProgress>
</template>
