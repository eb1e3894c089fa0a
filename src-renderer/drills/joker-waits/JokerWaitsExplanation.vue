<script setup lang="ts">
import { computed } from 'vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import JokerFills from '@renderer/components/jokers/JokerFills.vue'
import { handIn } from '@renderer/composables/notation'
import type { QuestionOf } from '@shared/drills'
import { t } from '@shared/text'
import type { Outcome } from '../view'
import WaitsExplanation from '../waits/WaitsExplanation.vue'
import GoalReduction from './GoalReduction.vue'

const props = defineProps<{ question: QuestionOf<'joker-waits'>; outcome: Outcome<'joker-waits'> }>()

const withOwnRule = computed(() => new Set(handIn(props.question.hand).jokers.filter((id) => id !== 'any')))
const hands = computed(() => props.outcome.explanation.waits.map(({ finished }) => finished))
</script>

<template>
  <WaitsExplanation :question :outcome>
    <FoldOut :title="t('jokerWaitsDrill.howToFind')">
      <GoalReduction
        v-if="outcome.explanation.reduction"
        :reduction="outcome.explanation.reduction"
        :own-rules="withOwnRule.size"
        :has-gold="!!question.wild"
      />
      <p v-else>{{ t('jokerWaitsDrill.onlyByFifthCopy') }}</p>
    </FoldOut>
    <FoldOut v-if="withOwnRule.size" :title="t('jokerWaitsDrill.whereJokersGo', { count: withOwnRule.size })">
      <JokerFills v-for="id in withOwnRule" :id :key="id" :hands />
    </FoldOut>
  </WaitsExplanation>
</template>
