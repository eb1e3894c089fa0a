<script setup lang="ts">
/** The rules of the jokers in a question. */
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import JokerRules from '@renderer/components/jokers/JokerRules.vue'
import { handIn } from '@renderer/composables/notation'
import type { HandQuestion } from '@shared/drills/hands'
import { message } from '@shared/text/message'

defineProps<{ question: HandQuestion }>()
</script>

<template>
  <JokerRules :jokers="handIn(question.hand).jokers" :position="question" />
  <!-- It is always shown, since showing it only where it matters would be a hint. -->
  <p class="muted small">
    <SentenceText :of="message('jokerTerms.fifthCopy', { allowed: question.rules.jokerFifthCopy })" />
  </p>
</template>
