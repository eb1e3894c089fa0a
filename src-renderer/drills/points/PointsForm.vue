<script setup lang="ts">
import AnswerFields from '@renderer/components/scoring/AnswerFields.vue'
import { paymentField } from '@renderer/components/scoring/answer-fields'
import type { AnswerOf, QuestionOf } from '@shared/drills'

defineProps<{ question: QuestionOf<'points'> }>()
defineEmits<{ answer: [answer: AnswerOf<'points'>] }>()
</script>

<template>
  <AnswerFields :fields="[paymentField()]" @answer="$emit('answer', { payment: $event.payment! })" />
</template>
