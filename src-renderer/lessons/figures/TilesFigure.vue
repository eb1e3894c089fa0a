<script setup lang="ts">
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { handIn } from '@renderer/composables/notation'
import type { AnsweredFigure } from '../lesson'

defineProps<{ figure: AnsweredFigure<'tiles'> }>()
</script>

<template>
  <dl>
    <div v-for="(tiles, index) in figure.rows" :key="tiles" class="row">
      <dt>
        {{ figure.labels[index] }}
      </dt>
      <dd><HandTiles :hand="handIn(tiles)" :largest="44" align="start" /></dd>
    </div>
  </dl>
</template>

<style scoped>
.row {
  padding-block: 7px;
  border-top: 1px solid var(--line);
}

dt {
  width: 190px;
}

dd {
  flex: 1 1 300px;
}
</style>
