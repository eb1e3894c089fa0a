<script setup lang="ts">
import TileRow from '@renderer/components/tiles/TileRow.vue'
import type { ShapeDraws } from '@shared/drills/discard'
import { forForm } from './words'

defineProps<{ title: string; shapes: ShapeDraws[] }>()
</script>

<template>
  <div class="shapes row">
    <b class="small">{{ title }}</b>
    <span v-for="{ shape, form, draws } in shapes" :key="`${form} ${shape.join()}`" class="shape">
      <template v-if="shape.length">
        <TileRow :tiles="shape" />
        <span class="muted small">takes</span>
      </template>
      <TileRow :tiles="draws.map((draw) => draw.kind)" />
      <span v-if="forForm(form)" class="muted small">{{ forForm(form) }}</span>
    </span>
  </div>
</template>

<style scoped>
.shapes {
  --tile-width: 26px;
  gap: 8px 22px;
  padding: 8px 14px;
  border-radius: 10px;
  background: var(--raised);
}

.shape {
  display: inline-flex;
  align-items: center;
  gap: 7px;
}
</style>
