<script setup lang="ts">
import { computed } from 'vue'
import { discardKey, moveLabels } from '@renderer/components/coach/moves'
import DecisionTable from '@renderer/components/table/DecisionTable.vue'
import { useDraft } from '@renderer/composables/draft'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import type { Outcome } from '../view'

const props = defineProps<{ question: QuestionOf<'move'>; outcome?: Outcome<'move'> }>()
defineEmits<{ answer: [answer: AnswerOf<'move'>] }>()

const declares = useDraft('declares', false)

const labels = computed(() => {
  if (!props.outcome) return undefined
  const { options, chosen } = props.outcome.explanation
  const yours = options[chosen]!
  return moveLabels(yours, yours.verdict === 'best' ? yours : options[0])
})
</script>

<template>
  <DecisionTable
    :table="question.table"
    :open="question.table.phase.name === 'turn' && !outcome"
    :labels
    :revealed="outcome?.explanation.revealed"
    @pick="(_, piece) => $emit('answer', { action: discardKey(piece, declares) })"
  />
</template>
