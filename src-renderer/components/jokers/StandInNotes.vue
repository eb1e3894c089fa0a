<script setup lang="ts">
/** Why each joker whose rule looks beyond its own tile and group may stand where it does. */
import { computed } from 'vue'
import type { StandIn } from '@shared/mahjong/jokers/explanations'
import { say } from '@shared/text'
import SentenceText from '../controls/SentenceText.vue'
import { standInText } from './rule-facts'

const props = defineProps<{ standIns: StandIn[] }>()
const notes = computed(
  () =>
    new Map(
      props.standIns
        .filter(({ grounds }) => grounds.on !== 'tile' && grounds.on !== 'place')
        .map(standInText)
        .map((note) => [say(note), note]),
    ),
)
</script>

<template>
  <p v-for="[words, note] in notes" :key="words" class="muted small"><SentenceText :of="note" /></p>
</template>
