<script setup lang="ts">
/** Two discards side by side: what sets them apart, and then the sum that decides. */
import TileFace from '@renderer/components/tiles/TileFace.vue'
import type { Trade } from '@shared/drills/discards'
import { t } from '@shared/text'
import { causeLines, productLines } from './trade'

defineProps<{ trade: Trade; yours?: string }>()
</script>

<template>
  <table data-testid="trade" :aria-label="t('outlookDrill.comparison')">
    <thead>
      <tr>
        <td />
        <th v-for="({ row }, side) in [trade.better, trade.worse]" :key="side" scope="col">
          {{ t(`choiceBars.${row.best ? 'best' : row.key === yours ? 'yours' : 'other'}`) }}
          <TileFace v-bind="row.piece" />
        </th>
      </tr>
    </thead>
    <tbody v-for="(lines, part) in [causeLines(trade), productLines(trade)]" :key="part">
      <tr v-for="{ label, figures } in lines" :key="label">
        <th scope="row">{{ label }}</th>
        <td v-for="(figure, side) in figures" :key="side">{{ figure }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  --tile-width: 1.6em;
  width: 100%;
  border-collapse: collapse;
  font-size: 0.92em;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 1px 0 1px 10px;
  font-weight: inherit;
  text-align: right;
}

thead th {
  padding-bottom: 4px;
  white-space: nowrap;
}

thead th > * {
  vertical-align: middle;
}

tbody th {
  padding-left: 0;
  text-align: left;
}

tbody {
  border-top: 1px solid var(--line);
}

tbody:last-child tr:last-child {
  font-weight: 700;
}
</style>
