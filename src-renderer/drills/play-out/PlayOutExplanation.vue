<script setup lang="ts">
/** A play-out ends once the hand is ready, so what a discard is worth in points is beside the point. */
import type { QuestionOf } from '@shared/drills'
import DiscardExplanation from '../discard/DiscardExplanation.vue'
import type { Outcome } from '../view'

defineProps<{ question: QuestionOf<'play-out'>; outcome: Outcome<'play-out'> }>()
</script>

<template>
  <DiscardExplanation :question :outcome no-second-opinion />
</template>
