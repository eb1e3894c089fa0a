<script setup lang="ts">
/** Discards with what each leaves. The slots add columns before the tiles, and a note under them. */
import type { DiscardRow } from '@shared/mahjong/analysis'
import type { Kind } from '@shared/mahjong/tiles'
import { capital, t } from '@shared/text'
import TermText from '../controls/TermText.vue'
import AcceptedTiles from './AcceptedTiles.vue'
import CountBar from './CountBar.vue'
import DiscardCell from './DiscardCell.vue'

defineProps<{
  rows: DiscardRow[]
  /** The row that the bars are measured against. */
  top: DiscardRow
  yours?: string
  /** Useful tiles to ring, by row key. */
  ringed?: Record<string, Kind[]>
  pickable?: boolean
}>()
defineEmits<{ pick: [row: DiscardRow, drawn?: Kind] }>()
defineSlots<{
  head?(): unknown
  cells?(props: { row: DiscardRow }): unknown
  under?(props: { row: DiscardRow }): unknown
}>()
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th>{{ t('discardTable.discard') }}</th>
        <th>{{ t('discardTable.leaves') }}</th>
        <th><TermText id="usefulTiles" capitalised /></th>
        <slot name="head" />
        <th>{{ t('discardTable.which') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.key" :data-discard="row.key">
        <DiscardCell
          :piece="row.piece"
          :best="row.best"
          :yours="row.key === yours"
          :pickable
          @pick="$emit('pick', row)"
        />
        <td class="fit" :class="{ muted: row.shanten > top.shanten }">
          <TermText :id="row.shanten ? 'shanten' : 'ready'">{{
            capital(t('mahjong.shanten', { shanten: row.shanten }))
          }}</TermText>
          <p v-if="row.shanten > top.shanten" class="small">{{ t('discardTable.stepBack') }}</p>
          <p v-else-if="row.shanten === 0 && !row.left" class="small muted">
            {{ t('discardTable.cannotWin') }}
          </p>
        </td>
        <td class="fit">
          <CountBar :value="row.left" :most="top.left" :faint="row.shanten > top.shanten" />
        </td>
        <slot name="cells" :row />
        <td>
          <AcceptedTiles
            :accepts="row.accepts"
            :ringed="ringed?.[row.key]"
            :pickable
            @pick="$emit('pick', row, $event)"
          />
          <slot name="under" :row />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.table thead th:last-child {
  white-space: normal;
}

/* In a narrow panel, the useful tiles take a line of their own. */
@container panel (max-width: 560px) {
  .table {
    --tile-width: 1.7em;
    --bar-width: 3em;
  }

  .table tr {
    display: grid;
    grid-template-columns: 1fr 1fr 6.5em;
    align-items: center;
  }

  .table tr > :last-child {
    grid-column: 1 / -1;
    padding-top: 0;
  }

  .table .fit {
    width: auto;
  }
}
</style>
