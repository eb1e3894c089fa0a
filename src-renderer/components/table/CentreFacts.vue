<script setup lang="ts">
/** What is written in the centre of a table. */
import type { Tile } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import TileFace from '../tiles/TileFace.vue'

defineProps<{ title?: string; note?: string; sticks?: number; indicators?: Tile[] }>()
</script>

<template>
  <b v-if="title" class="title">{{ title }}</b>
  <p v-if="note" class="muted">{{ note }}</p>
  <p v-if="sticks" class="muted sticks">{{ t('tableFacts.sticks', { sticks }) }}</p>
  <figure v-if="indicators?.length">
    <span class="indicators"><TileFace v-for="(tile, at) in indicators" :key="at" :tile /></span>
    <figcaption class="muted">{{ t('tableFacts.indicators', { count: indicators.length }) }}</figcaption>
  </figure>
</template>

<style scoped>
.title {
  font-size: 1.1em;
}

.sticks {
  margin-top: -0.3em;
}

.indicators {
  display: flex;
  justify-content: center;
  gap: 1px;
  margin-block: 0.15em;
}

figcaption {
  font-size: max(9px, 0.8em);
}
</style>
