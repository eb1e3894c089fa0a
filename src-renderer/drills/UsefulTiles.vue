<script setup lang="ts">
/** The tiles that help a hand, on the felt. */
import AcceptedTiles from '@renderer/components/analysis/AcceptedTiles.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import type { Accepted } from '@shared/mahjong/analysis'
import type { Kind } from '@shared/mahjong/tiles'
import type { Message } from '@shared/text/message'

defineProps<{ title: Message; accepts: Accepted[]; ringed?: Kind[] }>()
</script>

<template>
  <p class="muted"><SentenceText :of="title" /></p>
  <AcceptedTiles class="tiles" :accepts :ringed :style="{ '--many': Math.max(accepts.length / 2, 1) }" />
</template>

<style scoped>
.tiles {
  justify-content: center;
}

/* They keep to two lines. */
.tiles > :deep(*) {
  --tile-width: min(var(--felt-tile), 92cqw / round(up, var(--many)) - 3px);
}
</style>
