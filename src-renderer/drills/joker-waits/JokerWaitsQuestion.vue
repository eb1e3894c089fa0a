<script setup lang="ts">
import { computed } from 'vue'
import type { QuestionOf } from '@shared/drills'
import type { Outcome } from '../view'
import WaitsQuestion from '../waits/WaitsQuestion.vue'

const props = defineProps<{ question: QuestionOf<'joker-waits'>; outcome?: Outcome<'joker-waits'> }>()

const note = computed(() => {
  const { fifthCopyMatters, rules } = props.question
  const fifthCopy = rules.jokerFifthCopy ? ', even a fifth copy' : ', but not a fifth copy'
  return `A joker stands for any tile${fifthCopyMatters ? fifthCopy : ''}`
})
</script>

<template>
  <WaitsQuestion :question :outcome :note />
</template>
