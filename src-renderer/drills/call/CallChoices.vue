<script setup lang="ts">
import MoveButtons from '@renderer/components/coach/MoveButtons.vue'
import type { AnswerOf, QuestionOf } from '@shared/drills'

defineProps<{ question: QuestionOf<'call'> }>()
defineEmits<{ answer: [answer: AnswerOf<'call'>] }>()
</script>

<template>
  <MoveButtons :moves="['pass', ...question.calls]" @choose="$emit('answer', { action: $event })" />
</template>
