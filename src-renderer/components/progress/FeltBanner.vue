<script setup lang="ts">
/** The head of Review or Progress: how things stand, what to do, and beside them a figure or else a few tiles. */
import { handIn } from '@renderer/composables/notation'
import TileRow from '../tiles/TileRow.vue'

defineProps<{ title: string; text?: string; tiles: string }>()
defineSlots<{ default?(): unknown; figure?(): unknown }>()
</script>

<template>
  <section class="felt row spread banner">
    <div class="stack tight words">
      <h2>{{ title }}</h2>
      <p class="muted">{{ text }}</p>
      <div v-if="$slots.default" class="row action"><slot /></div>
    </div>
    <slot name="figure"><TileRow class="tiles" :tiles="handIn(tiles).tiles" aria-hidden="true" /></slot>
  </section>
</template>

<style scoped>
.banner {
  gap: 18px 32px;
  padding: clamp(14px, 2.4vw, 30px) clamp(14px, 2.8vw, 36px);
}

.words {
  flex: 1 1 260px;
}

h2 {
  font-size: clamp(20px, 2.4vw, 30px);
  line-height: 1.2;
}

.action {
  margin-top: 6px;
}

.action :slotted(.button) {
  min-height: 44px;
  padding-inline: 28px;
  color: var(--felt);
  background: var(--tile);
}

.tiles {
  --tile-width: clamp(34px, 4.6vw, 62px);
}
</style>
