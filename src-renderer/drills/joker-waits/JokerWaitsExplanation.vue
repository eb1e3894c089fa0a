<script setup lang="ts">
import { computed } from 'vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import { listOf, shantenText } from '@renderer/composables/words'
import type { QuestionOf } from '@shared/drills'
import type { JokerShape } from '@shared/drills/joker-waits'
import { shortTileName } from '@shared/tile-names'
import type { Outcome } from '../view'
import WaitsExplanation from '../waits/WaitsExplanation.vue'

const props = defineProps<{ question: QuestionOf<'joker-waits'>; outcome: Outcome<'joker-waits'> }>()

const SHAPES: Record<JokerShape, string> = {
  floating: 'The shape is floating: it has its pair, and each open set lacks one tile.',
  headless: 'The shape is headless: it has no pair, so pairing a tile counts too.',
  sticky: 'The shape is sticky: it has its pair, and a set must grow from a loose tile.',
  'super-sticky': 'The shape is super sticky: both the pair and a set must grow from loose tiles.',
  'special-form': 'It is nearest as seven pairs or thirteen orphans.',
}

const reduction = computed(() => props.outcome.explanation.reduction)
</script>

<template>
  <WaitsExplanation :question :outcome>
    <p>
      Set the {{ reduction.shanten === 1 ? 'joker' : 'jokers' }} aside: the rest is
      {{ shantenText(reduction.shanten) }}, and whatever brings it a step nearer wins.
      {{ SHAPES[reduction.shape] }}
      <template v-if="reduction.byFifthCopy.length">
        A joker as a fifth copy adds the {{ listOf(reduction.byFifthCopy.map(shortTileName)) }}.
      </template>
    </p>
    <GroupedHand :arrangement="reduction.rest" />
  </WaitsExplanation>
</template>
