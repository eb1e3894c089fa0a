<script setup lang="ts">
import { computed } from 'vue'
import type { JokerId } from '@shared/hand'
import { jokerById } from '@shared/jokers'

const props = defineProps<{ id: JokerId }>()
const joker = computed(() => jokerById(props.id))
const glyph = computed(() => joker.value.glyphs[0] ?? '')
</script>

<template>
  <span class="joker">
    <span class="glyph" :class="{ long: glyph.length > 1 }">{{ glyph }}</span>
    <span class="name">{{ joker.name }}</span>
  </span>
</template>

<style scoped>
.joker {
  position: absolute;
  inset: 0 0 5.4%;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: calc(var(--w) * 0.06);
  overflow: hidden;
  border-radius: inherit;
  line-height: 1;
  color: #5527a0;
  background: #ece2ff;
}

.glyph {
  font: 700 calc(var(--w) * 0.66) / 1 var(--serif);
}

.glyph.long {
  font-size: calc(var(--w) * 0.4);
}

.name {
  font-size: calc(var(--w) * 0.19);
  font-weight: 700;
}
</style>
