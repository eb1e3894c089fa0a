<script setup lang="ts">
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import type { SettleQuestion } from '@shared/drills/scores'
import { sentences } from '@shared/text/message'
import type { Outcome } from '../view'
import { remarksOn } from './words'

defineProps<{ question: SettleQuestion; outcome: Outcome<'settle'> }>()
</script>

<template>
  <p><SentenceText :of="sentences(...remarksOn(question, outcome.explanation))" /></p>
</template>
