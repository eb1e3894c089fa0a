<script setup lang="ts">
/** All that lies beside a hand with jokers and bears on the answer. */
import { handIn, tilesIn } from '@renderer/composables/notation'
import type { HandQuestion } from '@shared/drills/hand-question'
import SeenTiles from '../analysis/SeenTiles.vue'
import JokerRules from './JokerRules.vue'

defineProps<{ question: HandQuestion }>()
</script>

<template>
  <SeenTiles :tiles="tilesIn(question.seen)" />
  <JokerRules :jokers="handIn(question.hand).jokers" :position="question" />
</template>
