<script setup lang="ts">
import QuestionCard from '@renderer/components/session/QuestionCard.vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { handIn, wildIn } from '@renderer/composables/notation'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import type { Outcome } from '../view'
import WaitPicker from './WaitPicker.vue'

withDefaults(defineProps<{ question: QuestionOf<'waits'>; outcome?: Outcome<'waits'>; note?: string }>(), {
  note: 'Shape only: no yaku is needed',
})
defineEmits<{ answer: [answer: AnswerOf<'waits'>] }>()
</script>

<template>
  <div class="stack">
    <QuestionCard prompt="Which tiles win?" :note>
      <HandTiles :hand="handIn(question.hand)" :wild="wildIn(question)" />
      <slot />
    </QuestionCard>
    <WaitPicker v-if="!outcome" @answer="$emit('answer', { waits: $event })" />
  </div>
</template>
