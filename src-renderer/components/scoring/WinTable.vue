<script setup lang="ts">
/** A riichi win as it lies on the table, with all that its score depends on. */
import { computed } from 'vue'
import { handIn, tilesIn } from '@renderer/composables/notation'
import type { WinQuestion } from '@shared/drills/scoring'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import HandTiles from '../tiles/HandTiles.vue'
import TileRow from '../tiles/TileRow.vue'
import { rulesText, winCaption, type ShownRule } from './win-names'

const props = defineProps<{ win: WinQuestion; shownRules?: ShownRule[] }>()

const winningTile = computed(() => ({
  tile: tilesIn(props.win.win)[0]!,
  caption: winCaption(props.win.tsumo),
}))
const indicators = computed(() =>
  (['dora', 'ura'] as const)
    .map((name) => ({ name, tiles: tilesIn(props.win[name]) }))
    .filter(({ tiles }) => tiles.length),
)
</script>

<template>
  <div class="row table-facts">
    <span class="chip">{{ t('winTable.round', { wind: message(`winds.${win.round}`) }) }}</span>
    <span class="chip">{{
      t('winTable.seat', { wind: message(`winds.${win.seat}`), isDealer: win.seat === 'E' })
    }}</span>
    <span v-if="win.honba" class="chip">{{ t('winTable.honba', { honba: win.honba }) }}</span>
    <span v-for="flag in win.flags" :key="flag" class="chip">{{ t(`winFlags.${flag}`) }}</span>
    <span class="row indicators">
      <span v-for="{ name, tiles } in indicators" :key="name">
        <span class="muted small">{{ t(`winTable.${name}`, { count: tiles.length }) }}</span>
        <TileRow :tiles />
      </span>
    </span>
  </div>
  <HandTiles :hand="handIn(win.hand)" :extra="winningTile" :largest="56" />
  <p class="muted small rules">{{ rulesText(win.rules, shownRules) }}</p>
</template>

<style scoped>
.table-facts {
  gap: 6px;
  margin-block: -10px -6px;
}

.chip {
  padding-block: 3px;
  font-size: 14px;
  font-weight: 600;
}

.indicators {
  margin-left: auto;
}

.indicators .muted {
  margin-right: 8px;
}

.rules {
  margin-bottom: -12px;
}
</style>
