<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import SegmentedControl from '@renderer/components/controls/SegmentedControl.vue'
import SelectField from '@renderer/components/controls/SelectField.vue'
import PracticeCalendar from '@renderer/components/progress/PracticeCalendar.vue'
import ReviewForecast from '@renderer/components/progress/ReviewForecast.vue'
import FactList from '@renderer/components/session/FactList.vue'
import { dateText } from '@renderer/composables/dates'
import { percent, plural, secondsText } from '@renderer/composables/words'
import { useProgress } from '@renderer/stores/progress'
import type { DrillKind } from '@shared/drills'
import { DRILL_OPTIONS } from '../drill-options'
import BestRuns from './BestRuns.vue'
import { perFirstTry, totalOf } from './periods'
import ThemeRanking from './ThemeRanking.vue'
import TrendCharts from './TrendCharts.vue'

const SPANS = [
  { value: 30, label: '30 days' },
  { value: 91, label: '3 months' },
  { value: 364, label: 'Year' },
]

const progress = useProgress()
const { query } = progress
const report = computed(() => progress.report)

const ofDrill = <T extends { kind: DrillKind }>(rows: T[]): T[] =>
  rows.filter(({ kind }) => !query.kind || kind === query.kind)

const facts = computed((): [string, string][] => {
  const days = report.value!.days
  const [accuracy, ms] = [perFirstTry(days, 'firstTriesRight'), perFirstTry(days, 'firstTriesMs')]
  return [
    ['Days played', `${days.length}`],
    ['First tries', totalOf(days, 'firstTries').toLocaleString('en-US')],
    ['Accuracy', accuracy === null ? '–' : percent(accuracy)],
    ['Average time', ms === null ? '–' : secondsText(ms)],
    ['Reviews', totalOf(days, 'reviews').toLocaleString('en-US')],
  ]
})

void progress.load()
</script>

<template>
  <div class="stack">
    <header class="row spread">
      <h1>Progress</h1>
      <div v-if="report && report.firstDay !== null" class="row">
        <SelectField v-model="query.kind" class="drill" label="Drill" :options="DRILL_OPTIONS" />
        <SegmentedControl
          label="Span"
          :options="SPANS"
          :model-value="query.days"
          @update:model-value="Object.assign(query, { days: $event, daysAgo: 0 })"
        />
      </div>
    </header>

    <div v-if="report?.firstDay === null" class="card empty">
      <h2>Nothing to show yet</h2>
      <p class="muted">
        Play a session, and your accuracy, speed, ratings and weakest themes will appear here.
      </p>
      <RouterLink class="button primary" to="/practice">Practise</RouterLink>
    </div>
    <template v-else-if="report">
      <section class="felt stack totals" data-testid="totals">
        <div class="row">
          <button
            class="button quiet"
            aria-label="Earlier"
            :disabled="report.fromDay <= report.firstDay!"
            @click="query.daysAgo += query.days"
          >
            <ChevronLeft />
          </button>
          <h2>{{ dateText(report.fromDay) }} to {{ dateText(report.toDay) }}</h2>
          <button
            class="button quiet"
            aria-label="Later"
            :disabled="!query.daysAgo"
            @click="query.daysAgo -= query.days"
          >
            <ChevronRight />
          </button>
        </div>
        <FactList :facts />
      </section>

      <TrendCharts v-if="report.ratings.length" :report />
      <p v-else class="card muted">
        The charts follow first tries, and there are none in these days. Choose other days, or
        <RouterLink to="/practice">practise</RouterLink>.
      </p>
      <ThemeRanking :themes="ofDrill(report.themes)" @practise="progress.practise" />

      <section class="card stack tight">
        <div class="row spread">
          <h2>Calendar</h2>
          <p class="muted small">
            {{ plural(totalOf(report.calendar, 'answers'), 'answer') }} on
            {{ plural(report.calendar.length, 'day') }}
          </p>
        </div>
        <PracticeCalendar :days="report.calendar" :last-day="report.toDay" />
      </section>

      <div class="pair">
        <section class="card stack tight" data-testid="forecast">
          <h2>Reviews to come</h2>
          <ReviewForecast
            v-if="report.forecast.some(Boolean)"
            :counts="report.forecast"
            :today="report.today"
          />
          <p v-else class="muted">
            None in the next two weeks. Mistakes and starred questions come back here.
          </p>
        </section>
        <BestRuns :runs="ofDrill(report.bestRuns)" />
      </div>
    </template>
  </div>
</template>

<style scoped>
.drill {
  display: flex;
  align-items: center;
  gap: 8px;
}

.totals {
  align-items: center;
  gap: 10px;
  padding-top: 12px;
}

.totals h2 {
  font-size: 15px;
}

.pair {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
  align-items: start;
  gap: 14px;
}
</style>
