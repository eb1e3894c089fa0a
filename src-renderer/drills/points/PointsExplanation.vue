<script setup lang="ts">
import PayoutSteps from '@renderer/components/analysis/PayoutSteps.vue'
import { paymentSlipText } from '@renderer/components/scoring/slips'
import type { QuestionOf } from '@shared/drills'
import type { Outcome } from '../view'

defineProps<{ question: QuestionOf<'points'>; outcome: Outcome<'points'> }>()
</script>

<template>
  <p v-if="outcome.explanation.slip">
    {{ paymentSlipText(outcome.explanation.slip, question, question.rules) }}
  </p>
  <PayoutSteps :payout="outcome.explanation.payout" :han="question.han" :fu="question.fu" />
</template>
