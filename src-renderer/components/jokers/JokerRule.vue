<script setup lang="ts">
/** A joker with its rule, and whatever the table adds to it. */
import { computed } from 'vue'
import type { JokerId } from '@shared/mahjong/hand'
import { jokerById } from '@shared/mahjong/jokers'
import type { PositionRequest } from '@shared/mahjong/position'
import { jokerRule } from '@shared/text/names'
import SentenceText from '../controls/SentenceText.vue'
import TileFace from '../tiles/TileFace.vue'
import { tableFact } from './rule-facts'

const props = defineProps<{ id: JokerId; position: PositionRequest }>()
const fact = computed(() => tableFact(jokerById(props.id), props.position))
</script>

<template>
  <span class="rule">
    <TileFace :joker="id" />
    <span>
      <SentenceText :of="jokerRule(id)" /> <b v-if="fact" class="chip">{{ fact }}</b>
    </span>
  </span>
</template>

<style scoped>
.rule {
  display: flex;
  align-items: center;
  gap: 10px;
  font-size: max(13px, 0.94em);
  line-height: 1.35;
  text-align: left;
}

.chip {
  display: inline-block;
  border: 1px solid var(--outline);
}
</style>
