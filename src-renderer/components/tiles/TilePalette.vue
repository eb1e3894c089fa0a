<script setup lang="ts">
/** One button for each kind that the game has. */
import { computed, useTemplateRef } from 'vue'
import { useRovingFocus } from '@renderer/composables/focus'
import { HONOURS, kindOf, KINDS, redFive, suitOf, SUITS, type Tile } from '@shared/mahjong/tiles'
import { variantOf, type InVariant } from '@shared/mahjong/variant'
import { t } from '@shared/text'
import TileButton from './TileButton.vue'

const props = defineProps<{
  rules: InVariant
  /** Makes each button a toggle. */
  picked?: readonly Tile[]
  redFives?: boolean
  isDisabled?: (tile: Tile) => boolean
  /** The arrows reach the palette from anywhere on the page. */
  grabsArrows?: boolean
}>()
defineEmits<{ pick: [tile: Tile] }>()

const tilesOfSuit = (suit: number): Tile[] =>
  [
    ...KINDS.filter((kind) => suitOf(kind) === suit),
    ...(props.redFives && suit !== HONOURS ? [redFive(suit)] : []),
  ].filter((tile) => variantOf(props.rules).copies[kindOf(tile)])

const rows = computed(() => [...SUITS].map((_, suit) => tilesOfSuit(suit)).filter(({ length }) => length))

useRovingFocus(useTemplateRef('root'), () => props.grabsArrows)
</script>

<template>
  <div ref="root" class="fit">
    <div
      class="palette"
      :style="{ '--longest': Math.max(...rows.map(({ length }) => length)) }"
      role="group"
      :aria-label="t('tileLabels.allTiles')"
    >
      <div v-for="row in rows" :key="row[0]" class="suit">
        <TileButton
          v-for="tile in row"
          :key="tile"
          :piece="{ tile }"
          :mark="picked?.includes(tile) ? 'picked' : undefined"
          :aria-pressed="picked?.includes(tile)"
          :disabled="isDisabled?.(tile)"
          @click="$emit('pick', tile)"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.fit {
  container-type: inline-size;
}

.palette {
  --tile-width: min(var(--palette-tile, 44px), (100cqw - 24px) / 20 - 3px);
  display: grid;
  grid-template-columns: auto auto;
  justify-content: center;
  gap: 14px 24px;
  padding-top: 6px;
}

@container (max-width: 560px) {
  .palette {
    --tile-width: min(var(--palette-tile, 36px), 100cqw / var(--longest) - 3px);
    grid-template-columns: auto;
    row-gap: var(--palette-gap, 14px);
  }
}

.suit {
  display: flex;
  gap: 3px;
}

[aria-pressed='true'] {
  z-index: 1;
  translate: 0 -7px;
}
</style>
