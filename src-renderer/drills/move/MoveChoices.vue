<script setup lang="ts">
import MoveButtons from '@renderer/components/coach/MoveButtons.vue'
import { useDraft } from '@renderer/composables/draft'
import type { AnswerOf, QuestionOf } from '@shared/drills'

defineProps<{ question: QuestionOf<'move'> }>()
defineEmits<{ answer: [answer: AnswerOf<'move'>] }>()

const declares = useDraft('declares', false)
</script>

<template>
  <MoveButtons
    v-model:declares="declares"
    :moves="question.moves"
    @choose="$emit('answer', { action: $event })"
  />
</template>
