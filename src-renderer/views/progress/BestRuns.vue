<script setup lang="ts">
import { computed } from 'vue'
import { dateText } from '@renderer/composables/display'
import type { BestRun } from '@shared/app/progress'
import { DRILL_KINDS } from '@shared/drills'
import { LEVELS } from '@shared/drills/spec'
import { t } from '@shared/text'

const LENGTHS = ['timed', 'streak'] as const

const props = defineProps<{ runs: BestRun[] }>()

const rows = computed(() =>
  DRILL_KINDS.flatMap((kind) =>
    (['auto', ...LEVELS] as const).map((level) => ({
      name: t(`drills.${kind}.title`),
      level: level === 'auto' ? t('practice.level.auto') : t('practice.level.numbered', { level }),
      bests: LENGTHS.map((length) =>
        props.runs.find((run) => run.kind === kind && run.level === level && run.length === length),
      ),
    })),
  ).filter(({ bests }) => bests.some(Boolean)),
)
</script>

<template>
  <section class="card stack tight" data-testid="best-runs">
    <h2>{{ t('progress.bestRuns.title') }}</h2>
    <table class="table">
      <thead>
        <tr>
          <th>{{ t('controls.drill') }}</th>
          <th>{{ t('progress.bestRuns.timed') }}</th>
          <th>{{ t('progress.bestRuns.streak') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, level, bests } in rows" :key="name + level">
          <th scope="row">
            {{ name }} <span class="muted small">{{ level }}</span>
          </th>
          <td v-for="(best, index) in bests" :key="index" :title="best && dateText(best.day)">
            {{ best?.score ?? '–' }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>
