<script setup lang="ts">
/** The rule of each joker in a hand, and the gold tile if there is one. */
import { computed } from 'vue'
import { wildIn } from '@renderer/composables/notation'
import type { JokerId } from '@shared/mahjong/hand'
import type { PositionRequest } from '@shared/mahjong/position'
import { t } from '@shared/text'
import TileFace from '../tiles/TileFace.vue'
import JokerRule from './JokerRule.vue'

const props = defineProps<{ jokers: readonly JokerId[]; position: PositionRequest }>()
const wild = computed(() => wildIn(props.position))
</script>

<template>
  <ul v-if="jokers.length || wild !== undefined" class="rules" :aria-label="t('jokerFacts.rules')">
    <li v-if="wild !== undefined" class="gold">
      <TileFace :tile="wild" gold />
      =
      <TileFace joker="any" />
      <span>{{ t('jokerFacts.goldRule') }}</span>
    </li>
    <li v-for="id in new Set(jokers)" :key="id"><JokerRule :id :position /></li>
  </ul>
</template>

<style scoped>
.rules {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 8px 26px;
  padding: 0;
  list-style: none;
}

li {
  display: flex;
  flex: 1 1 180px;
  max-width: max-content;
}

.gold {
  align-items: center;
  gap: 10px;
  font-size: max(13px, 0.94em);
  line-height: 1.35;
}

@container panel (width > 0) {
  .rules {
    --tile-width: 2.2em;
    display: grid;
    justify-content: start;
  }
}
</style>
