<script setup lang="ts">
/** A called set has a tile lying sideways. A concealed quad has its ends face down. */
import { computed, inject } from 'vue'
import type { Tile } from '@shared/tiles'
import { FACE_DOWN_IN_A_QUAD } from './marks'
import TileFace from './TileFace.vue'

const props = defineProps<{ tiles: readonly Tile[]; concealed: boolean }>()

const faceDown = inject(FACE_DOWN_IN_A_QUAD, [0, 3])

// A red five sorts first, and must not be one of the two that are hidden.
const shown = computed(() =>
  props.concealed ? [props.tiles.at(-1)!, ...props.tiles.slice(0, -1)] : props.tiles,
)
</script>

<template>
  <span class="meld" role="group" :aria-label="concealed ? 'concealed quad' : 'called set'">
    <TileFace
      v-for="(tile, index) in shown"
      :key="index"
      :tile
      :sideways="!concealed && index === 0"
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
