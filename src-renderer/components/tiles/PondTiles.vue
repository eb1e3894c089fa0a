<script lang="ts">
export const POND_ROW = 6
</script>

<script setup lang="ts">
/**
 * A player's discards in rows of six. The riichi tile lies sideways, a passed one has a dark corner, and one
 * that was called away is faint. With `showDraws`, a tile discarded straight from the draw has a dot.
 */
import { computed } from 'vue'
import type { PondTile } from '@shared/mahjong/defence'
import { say, t } from '@shared/text'
import { fullTileName } from '@shared/text/names'
import TileFace from './TileFace.vue'
import type { Mark } from './marks'

const props = defineProps<{
  tiles: readonly PondTile[]
  label: string
  showDraws?: boolean
  /** By the tile's place in the pond. */
  marks?: readonly (Mark | undefined)[]
}>()

const rows = computed(() =>
  Array.from({ length: Math.ceil(props.tiles.length / POND_ROW) }, (_, row) =>
    props.tiles.slice(row * POND_ROW, (row + 1) * POND_ROW),
  ),
)

function describe(discard: PondTile): string {
  const notes = (['riichi', 'called', 'passed', 'fromDraw'] as const)
    .filter((note) => discard[note] && (note !== 'fromDraw' || props.showDraws))
    .map((note) => t(`tileLabels.pond.${note}`))
  return [say(fullTileName(discard.tile)), ...notes].join(', ')
}
</script>

<template>
  <div class="pond" role="group" :aria-label="label">
    <div v-for="(row, line) in rows" :key="line" class="line">
      <TileFace
        v-for="(each, at) in row"
        :key="at"
        :tile="each.tile"
        :sideways="each.riichi"
        :mark="each.called ? 'missing' : marks?.[line * POND_ROW + at]"
        :class="{ 'from-draw': showDraws && each.fromDraw, passed: each.passed }"
        :aria-label="describe(each)"
        :title="describe(each)"
      />
    </div>
  </div>
</template>

<style scoped>
.pond {
  display: grid;
  align-content: start;
  gap: 2px;
  width: max-content;
}

.line {
  display: flex;
  align-items: center;
  gap: 2px;
}

.passed {
  --tile: #e3eeff;
  --tile-edge: #5f97e6;
}

.passed::before {
  content: '';
  position: absolute;
  z-index: 1;
  inset: auto auto 0 0;
  width: 34%;
  aspect-ratio: 1;
  clip-path: polygon(0 0, 100% 100%, 0 100%);
  background: #2a62b8;
}

.from-draw {
  --tile: #d9d6cb;
}

.from-draw::after {
  content: '';
  position: absolute;
  z-index: 3;
  top: 2px;
  left: 2px;
  width: 5px;
  height: 5px;
  border-radius: 50%;
  background: #38423d;
}
</style>
