<script lang="ts">
import type { Piece } from '@shared/mahjong/hand'

export interface ChoiceBar {
  piece: Piece
  best: boolean
  yours: boolean
  value: number
  /** The value in words. */
  figure: string
}
</script>

<script setup lang="ts">
/** The best choice beside others, each with a bar for its share of the largest. */
import { t } from '@shared/text'
import TileFace from '../tiles/TileFace.vue'

defineProps<{ label: string; bars: ChoiceBar[] }>()
</script>

<template>
  <section class="choices" :aria-label="label">
    <h3>{{ label }}</h3>
    <p v-for="({ piece, best, yours, value, figure }, index) in bars" :key="index">
      <TileFace v-bind="piece" />
      <span>{{ t(`choiceBars.${best ? 'best' : yours ? 'yours' : 'other'}`) }}</span>
      <span class="track">
        <span
          :class="{ best, yours }"
          :style="{ width: `${(value / (Math.max(...bars.map((bar) => bar.value)) || 1)) * 100}%` }"
        />
      </span>
      <b>{{ figure }}</b>
    </p>
  </section>
</template>

<style scoped>
.choices {
  --tile-width: 1.75em;
  display: grid;
  grid-template-columns: auto auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 6px 10px;
}

h3 {
  grid-column: 1 / -1;
  font-size: inherit;
}

p {
  display: contents;
}

.track {
  display: flex;
  height: 9px;
  border-radius: 5px;
  background: var(--raised);
}

.track > * {
  border-radius: inherit;
  background: var(--outline);
  transform-origin: left;
  animation: grow 300ms ease-out;
}

.track > .yours {
  background: var(--tile-edge);
}

.track > .best {
  background: var(--accent);
}

b {
  text-align: right;
}

@keyframes grow {
  from {
    scale: 0 1;
  }
}
</style>
