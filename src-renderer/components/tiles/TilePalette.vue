<script setup lang="ts">
/** One button for each of the 34 kinds. */
import { useTemplateRef } from 'vue'
import { useRovingFocus } from '@renderer/composables/focus'
import { HONOURS, KINDS, redFive, suitOf, SUITS, type Tile } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import TileButton from './TileButton.vue'

const props = defineProps<{
  /** Makes each button a toggle. */
  picked?: readonly Tile[]
  redFives?: boolean
  isDisabled?: (tile: Tile) => boolean
  /** The arrows reach the palette from anywhere on the page. */
  grabsArrows?: boolean
}>()
defineEmits<{ pick: [tile: Tile] }>()

const tilesOfSuit = (suit: number): Tile[] => [
  ...KINDS.filter((kind) => suitOf(kind) === suit),
  ...(props.redFives && suit !== HONOURS ? [redFive(suit)] : []),
]

useRovingFocus(useTemplateRef('root'), () => props.grabsArrows)
</script>

<template>
  <div ref="root" class="fit">
    <div
      class="palette"
      :style="{ '--longest': tilesOfSuit(0).length }"
      role="group"
      :aria-label="t('tileLabels.allTiles')"
    >
      <div v-for="(letter, suit) in SUITS" :key="letter" class="suit">
        <TileButton
          v-for="tile in tilesOfSuit(suit)"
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
