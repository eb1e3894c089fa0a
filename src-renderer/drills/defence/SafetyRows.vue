<script setup lang="ts">
/** Tiles of the hand, each with the waits that could win on it. */
import { computed } from 'vue'
import SafetyList from '@renderer/components/defence/SafetyList.vue'
import { waitsToName } from '@renderer/components/defence/safety'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import { choiceCaption } from '@renderer/components/tiles/marks'
import type { DefenceExplanation, SafetyRow } from '@shared/drills/defence'

const props = defineProps<{ rows: SafetyRow[]; explained: DefenceExplanation; yours?: number }>()

const orphansDecide = computed(() => waitsToName(props.explained.extra).includes('thirteen-orphans'))
</script>

<template>
  <ul class="rows">
    <li v-for="row in rows" :key="row.tile">
      <span class="tile">
        <TileFace :tile="row.tile" />
        <span class="small">{{ choiceCaption(row.best, row.tile === yours) }}</span>
      </span>
      <SafetyList :safety="row" :names-every-wait="orphansDecide" />
    </li>
  </ul>
</template>

<style scoped>
.rows {
  --tile-width: 2em;
  display: grid;
  gap: 6px;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: 2.8em minmax(0, 1fr);
  align-items: center;
  gap: 8px;
  padding: 7px 8px;
  border-radius: 10px;
  background: var(--raised);
}

.tile {
  display: grid;
  justify-items: center;
  line-height: 1.2;
  text-align: center;
}
</style>
