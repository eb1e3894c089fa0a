<script setup lang="ts">
import type { AnswerOf, QuestionOf } from '@shared/drills'
import DecisionFelt from '../decisions/DecisionFelt.vue'
import type { Outcome } from '../view'
import { useHalves } from './draft'

defineProps<{ question: QuestionOf<'riichi'>; outcome?: Outcome<'riichi'> }>()
const emit = defineEmits<{ answer: [answer: AnswerOf<'riichi'>] }>()

const { halves, choose } = useHalves((answer) => emit('answer', answer))
</script>

<template>
  <DecisionFelt :question :outcome :picked="halves.tile" @answer="choose({ tile: $event.action })" />
</template>
