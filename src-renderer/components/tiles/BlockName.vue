<script setup lang="ts">
/** A line and a name under a block. It lies in the block's first tile and spans `tiles` of them, or else its parent. */
import type { BlockCaption } from './blocks'

defineProps<{ caption?: BlockCaption; tiles?: number }>()
</script>

<template>
  <span
    v-if="caption"
    class="block-name"
    :style="tiles ? { width: `calc(${tiles} * (100% + 2px) - 2px)` } : undefined"
  >
    <b v-if="caption.worth">{{ caption.worth }}</b> {{ caption.name }}
  </span>
</template>

<style scoped>
.block-name {
  position: absolute;
  top: calc(100% + 0.5em);
  left: 0;
  display: grid;
  justify-content: center;
  width: 100%;
  padding-top: 0.3em;
  border-top: 1px solid var(--outline);
  font-size: clamp(9px, var(--tile-width) * 0.36, var(--caption-size));
  line-height: 1.2;
  text-align: center;
  color: var(--muted);
}

b {
  font-size: 1.15em;
  color: var(--text);
}
</style>
