<script setup lang="ts">
import { computed } from 'vue'
import AnswerFields from '@renderer/components/scoring/AnswerFields.vue'
import { fuField, hanField, paymentField } from '@renderer/components/scoring/answer-fields'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { SCORE_STEPS } from '@shared/drills/scoring'
import { t } from '@shared/text'

const props = defineProps<{ question: QuestionOf<'score'> }>()
defineEmits<{ answer: [answer: AnswerOf<'score'>] }>()

const fields = computed(() => {
  const { rules, asks } = props.question
  const all = { han: hanField(rules), fu: fuField(t('scoreDrill.fuHint')), payment: paymentField() }
  return SCORE_STEPS.filter((step) => asks.includes(step)).map((step) => all[step])
})
</script>

<template>
  <AnswerFields :fields @answer="$emit('answer', $event)" />
</template>
