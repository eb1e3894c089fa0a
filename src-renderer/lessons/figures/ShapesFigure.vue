<script setup lang="ts">
/** Shapes to compare, each with the draws that help it and how many copies of them are left. */
import { computed } from 'vue'
import AcceptedTiles from '@renderer/components/analysis/AcceptedTiles.vue'
import CountBar from '@renderer/components/analysis/CountBar.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import { tilesIn } from '@renderer/composables/notation'
import { t } from '@shared/text'
import type { AnsweredFigure } from '../lesson'

const props = defineProps<{ figure: AnsweredFigure<'shapes'> }>()

const totals = computed(() =>
  props.figure.answers.map((draws) => draws.reduce((sum, { left }) => sum + left, 0)),
)
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th colspan="2">{{ t('figures.shapes.shape') }}</th>
        <th>{{ t('figures.shapes.left') }}</th>
        <th>{{ t('discardTable.which') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(tiles, index) in figure.rows" :key="tiles">
        <td class="fit"><TileRow :tiles="tilesIn(tiles)" /></td>
        <td class="fit">{{ figure.labels[index] }}</td>
        <td class="fit"><CountBar :value="totals[index]!" :most="Math.max(...totals)" /></td>
        <td><AcceptedTiles :accepts="figure.answers[index]!" /></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.fit > .tile-row {
  flex-wrap: nowrap;
}
</style>
