<script setup lang="ts">
/** Discards with their chances. A column that no discard has a figure for is left out. */
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { OutlookRow } from '@shared/mahjong/outlook'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import CountBar from '../analysis/CountBar.vue'
import DiscardCell from '../analysis/DiscardCell.vue'
import SentenceText from '../controls/SentenceText.vue'
import TableScroll from '../controls/TableScroll.vue'
import TileRow from '../tiles/TileRow.vue'
import WideningDraws from './WideningDraws.vue'
import { COLUMN_IDS, outlookColumn, type ColumnId } from './columns'

const props = defineProps<{
  /** The best first. */
  rows: OutlookRow[]
  yours?: string
  /** The columns sort, a discard can be picked, and the last column shows the draws that widen the hand. */
  explorable?: boolean
}>()
defineEmits<{ pick: [row: OutlookRow] }>()
defineSlots<{ note?(props: { row: OutlookRow }): unknown }>()

const chosen = ref<{ id: ColumnId; rising: boolean }>()
const columns = computed(() =>
  COLUMN_IDS.filter((id) => props.rows.some((row) => row[id] !== null)).map(outlookColumn),
)
const canWin = computed(() => props.rows.some(({ win }) => win > 0))
/** The last column decides the order. Where nothing wins, the chance of being ready does, and no row is best. */
const deciding = computed(() => columns.value.findLast(({ id }) => canWin.value || id === 'tenpai')!)
const order = computed(() =>
  columns.value.some(({ id }) => id === chosen.value?.id)
    ? chosen.value!
    : { id: deciding.value.id, rising: false },
)

const sorted = computed(() => {
  const { id, rising } = order.value
  const sign = rising ? 1 : -1
  const rank = (row: OutlookRow): number => (row[id] === null ? Number.MAX_VALUE : sign * row[id]!)
  return chosen.value ? props.rows.toSorted((a, b) => rank(a) - rank(b)) : props.rows
})

/** A column first sorts with its best on top, and only shanten is better for being less. */
function sortBy(id: ColumnId): void {
  chosen.value = { id, rising: order.value.id === id ? !order.value.rising : id === 'shanten' }
}

const ariaSort = (id: ColumnId) =>
  props.explorable && order.value.id === id ? (order.value.rising ? 'ascending' : 'descending') : undefined
</script>

<template>
  <TableScroll :label="t('outlookTable.label')">
    <table class="table" :class="{ explorable }" data-testid="outlook-table">
      <thead>
        <tr>
          <th>{{ t('discardTable.discard') }}</th>
          <th v-for="{ id, label, help } in columns" :key="id" :title="help" :aria-sort="ariaSort(id)">
            <button v-if="explorable" class="sorter" @click="sortBy(id)">
              {{ label }}
              <component :is="order.rising ? ArrowUp : ArrowDown" :class="{ unused: order.id !== id }" />
            </button>
            <template v-else>{{ label }}</template>
          </th>
          <th v-if="explorable" :title="t('outlookTable.widenedByHelp')">
            {{ t('outlookTable.widenedBy') }}
          </th>
          <td v-else />
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in sorted" :key="row.key" :data-discard="row.key">
          <DiscardCell
            :piece="row.piece"
            :best="row.best && canWin"
            :yours="row.key === yours"
            :pickable="explorable"
            @pick="$emit('pick', row)"
          />
          <td v-for="{ id, format } in columns" :key="id" class="fit figure" :data-column="id">
            <span v-if="row[id] === null" class="muted">–</span>
            <CountBar v-else-if="id === deciding.id" :value="row[id]!" :most="rows[0]![id]!">
              {{ format(row[id]!) }}
            </CountBar>
            <template v-else>{{ format(row[id]!) }}</template>
          </td>
          <td>
            <div class="row notes">
              <slot name="note" :row />
              <WideningDraws v-if="explorable && row.widening.length" :draws="row.widening" />
              <span v-if="row.furiten.length" class="furiten small">
                <SentenceText :of="message('outlookTable.furiten', { shanten: row.shanten })"
                  ><template #tiles><TileRow :tiles="row.furiten" /></template
                ></SentenceText>
              </span>
            </div>
          </td>
        </tr>
      </tbody></table
  ></TableScroll>
</template>

<style scoped>
.table.explorable :is(th, td) {
  padding-inline: 4px clamp(7px, 3vw - 24px, 20px);
}

.table .fit {
  padding-right: clamp(4px, 4vw - 28px, 22px);
}

.figure {
  font-variant-numeric: tabular-nums;
}

.sorter {
  min-height: 24px;
}

[aria-sort] .sorter,
.sorter:hover {
  font-weight: 600;
  color: var(--text);
}

.unused {
  visibility: hidden;
}

.notes {
  --tile-width: 24px;
  gap: 3px 14px;
}

.furiten {
  font-weight: 600;
  color: var(--mistake);
}

/* Squeezed any further, the tiles would stack and make every row tall. */
.explorable .notes {
  min-width: 126px;
}

.table thead th {
  white-space: nowrap;
}

/* In a narrow window the tiles need the room more than the bars and the hidden arrows do. */
@media (max-width: 1050px) {
  .explorable {
    --bar-width: 20px;
  }

  .unused {
    display: none;
  }

  .explorable .notes {
    --tile-width: 22px;
  }
}
</style>
