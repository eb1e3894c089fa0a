<script setup lang="ts">
/** Lines over shared labels. The chart library loads on first use. The slot names a series in the legend. */
import { defineAsyncComponent } from 'vue'
import { t } from '@shared/text'
import { lineStyle, type LineChartProps, type Series } from './series'

const props = withDefaults(defineProps<LineChartProps>(), { format: String })
defineSlots<{ name?(props: { series: Series; index: number }): unknown }>()

const LineCanvas = defineAsyncComponent(() => import('./LineCanvas.vue'))
</script>

<template>
  <figure class="stack tight">
    <div class="plot"><LineCanvas v-bind="props" /></div>
    <figcaption v-if="series.length > 1" class="row legend small">
      <span v-for="(each, index) in series" :key="index" class="entry">
        <svg width="34" height="4" aria-hidden="true">
          <path
            d="M0 2H34"
            stroke-width="3"
            :stroke="lineStyle(index, stressesFirst).colour"
            :stroke-dasharray="lineStyle(index).dashes.join()"
          />
        </svg>
        <slot name="name" :series="each" :index>{{ each.name }}</slot>
      </span>
    </figcaption>
    <div class="visually-hidden">
      <table :aria-label="title">
        <tbody>
          <tr>
            <td>{{ across }}</td>
            <th v-for="({ name }, index) in series" :key="index" scope="col">{{ name }}</th>
          </tr>
          <tr v-for="(label, at) in labels" :key="at">
            <th scope="row">{{ label }}</th>
            <td v-for="({ values }, index) in series" :key="index">
              {{ typeof values[at] === 'number' ? format(values[at]) : t('charts.noValue') }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </figure>
</template>

<style scoped>
figure {
  position: relative;
}

.plot {
  position: relative;
  height: var(--chart-height, 240px);
}

.legend {
  justify-content: center;
  gap: 2px 20px;
}

.entry {
  display: inline-flex;
  align-items: center;
  gap: 8px;
}
</style>
