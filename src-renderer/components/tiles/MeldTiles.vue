<script setup lang="ts">
/** A called set has a tile lying sideways, on the side of the player who gave it. A concealed quad has its ends face down. */
import { computed, inject } from 'vue'
import type { Meld } from '@shared/mahjong/hand'
import type { Tile } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import TileFace from './TileFace.vue'
import { FACE_DOWN_IN_A_QUAD } from './marks'

const props = defineProps<{
  tiles: readonly Tile[]
  concealed: boolean
  taken?: Meld['taken']
  lit?: (tile: Tile) => boolean
}>()

const faceDown = inject(FACE_DOWN_IN_A_QUAD, [0, 3])

const sideways = computed(
  () => ({ left: 0, across: 1, right: props.tiles.length - 1 })[props.taken?.from ?? 'left'],
)

const shown = computed(() => {
  const { tiles, concealed, taken } = props
  // A red five sorts first, and must not be one of the two that are hidden.
  if (concealed) return [tiles.at(-1)!, ...tiles.slice(0, -1)]
  return taken
    ? tiles.toSpliced(tiles.indexOf(taken.tile), 1).toSpliced(sideways.value, 0, taken.tile)
    : tiles
})
</script>

<template>
  <span
    class="meld"
    role="group"
    :aria-label="concealed ? t('tileLabels.concealedQuad') : t('tileLabels.calledSet')"
  >
    <TileFace
      v-for="(tile, index) in shown"
      :key="index"
      :tile
      :mark="lit?.(tile) ? 'lit' : undefined"
      :sideways="!concealed && index === sideways"
      :face-down="concealed && faceDown.includes(index)"
    />
  </span>
</template>

<style scoped>
.meld {
  display: inline-flex;
  align-items: flex-end;
  gap: 2px;
}
</style>
