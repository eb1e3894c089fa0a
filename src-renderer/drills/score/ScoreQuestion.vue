<script setup lang="ts">
import { computed } from 'vue'
import { FU_FIELD, hanField, PAYMENT_FIELD } from '@renderer/components/scoring/answer-fields'
import AnswerFields from '@renderer/components/scoring/AnswerFields.vue'
import WinTable from '@renderer/components/scoring/WinTable.vue'
import QuestionCard from '@renderer/components/session/QuestionCard.vue'
import { capital, listOf } from '@renderer/composables/words'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { SCORE_STEPS } from '@shared/drills/score'
import type { Outcome } from '../view'

const props = defineProps<{ question: QuestionOf<'score'>; outcome?: Outcome<'score'> }>()
defineEmits<{ answer: [answer: AnswerOf<'score'>] }>()

const fields = computed(() => ({
  han: hanField(props.question.rules),
  fu: { ...FU_FIELD, hint: 'Rounded up. On a limit hand it does not count, and may be left empty.' },
  payment: PAYMENT_FIELD,
}))

const steps = computed(() => SCORE_STEPS.filter((step) => props.question.asks.includes(step)))
</script>

<template>
  <div class="stack">
    <QuestionCard prompt="What is this win worth?" :note="capital(listOf(steps))">
      <WinTable :win="question" />
    </QuestionCard>
    <AnswerFields
      v-if="!outcome"
      :fields="steps.map((step) => fields[step])"
      @answer="$emit('answer', $event)"
    />
  </div>
</template>
