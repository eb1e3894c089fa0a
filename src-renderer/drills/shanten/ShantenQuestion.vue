<script setup lang="ts">
import NumberChoice from '@renderer/components/session/NumberChoice.vue'
import QuestionCard from '@renderer/components/session/QuestionCard.vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { handIn } from '@renderer/composables/notation'
import { term } from '@renderer/composables/words'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { MOST_SHANTEN } from '@shared/drills/shanten'
import type { Outcome } from '../view'

defineProps<{ question: QuestionOf<'shanten'>; outcome?: Outcome<'shanten'> }>()
defineEmits<{ answer: [answer: AnswerOf<'shanten'>] }>()

const choices = Array.from({ length: MOST_SHANTEN + 1 }, (_, value) => ({
  value,
  caption: value ? 'shanten' : term('ready'),
}))
</script>

<template>
  <div class="stack">
    <QuestionCard
      :prompt="`How far is this hand from ${term('ready')}?`"
      note="The nearest of the three forms counts"
    >
      <HandTiles :hand="handIn(question.hand)" />
    </QuestionCard>
    <NumberChoice v-if="!outcome" label="Shanten" :choices @pick="$emit('answer', { shanten: $event })" />
  </div>
</template>
