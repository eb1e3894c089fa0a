<script setup lang="ts">
import { computed } from 'vue'
import PlanButton from '@renderer/components/coach/PlanButton.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import { useShortcuts } from '@renderer/composables/keys'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { parseTile } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import { message } from '@shared/text/message'

import { useHalves } from './draft'

const PLANS = [
  ['riichi', 'R'],
  ['quiet', 'Q'],
] as const

defineProps<{ question: QuestionOf<'riichi'> }>()
const emit = defineEmits<{ answer: [answer: AnswerOf<'riichi'>] }>()

const { halves, choose } = useHalves((answer) => emit('answer', answer))
useShortcuts({ r: () => choose({ plan: 'riichi' }), q: () => choose({ plan: 'quiet' }) })

const nextStep = computed(() => {
  const { plan, tile } = halves.value
  if (tile) return message('riichiDrill.choosePlan', { tile: { tile: parseTile(tile)! } })
  return plan && message('riichiDrill.chooseTile')
})
</script>

<template>
  <div class="stack tight" role="group" :aria-label="t('riichiDrill.plan')">
    <PlanButton
      v-for="[plan, shortcut] in PLANS"
      :key="plan"
      :shortcut
      :aria-pressed="halves.plan === plan"
      @click="choose({ plan })"
    >
      {{ t(`decisions.plans.${plan}`) }}
    </PlanButton>
    <p role="status"><SentenceText v-if="nextStep" :of="nextStep" /></p>
  </div>
</template>
