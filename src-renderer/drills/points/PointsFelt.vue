<script setup lang="ts">
import { computed } from 'vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import FigureCards from '@renderer/components/table/FigureCards.vue'
import { howWon, paymentsIn, playersFact } from '@renderer/components/scoring/win-names'
import FactChips from '@renderer/components/table/FactChips.vue'
import FeltLayout from '@renderer/components/table/FeltLayout.vue'
import type { QuestionOf } from '@shared/drills'
import { capital, t } from '@shared/text'
import { message } from '@shared/text/message'
import type { Outcome } from '../view'

const props = defineProps<{ question: QuestionOf<'points'>; outcome?: Outcome<'points'> }>()

const facts = computed(() => {
  const { dealer, tsumo, honba } = props.question
  const always = [
    ...playersFact(props.question.rules),
    t('pointsDrill.winner', { dealer }),
    capital(howWon(tsumo)),
  ]
  return honba ? [...always, t('winTable.honba', { honba })] : always
})
</script>

<template>
  <FeltLayout>
    <template #above>
      <p class="worth">
        <SentenceText :of="message('pointsDrill.worth', { han: question.han, fu: question.fu })" />
      </p>
    </template>
    <FactChips class="how" :facts />
    <template #below
      ><FigureCards v-if="outcome" :figures="paymentsIn(outcome.explanation.payout)"
    /></template>
  </FeltLayout>
</template>

<style scoped>
.worth {
  display: flex;
  align-items: baseline;
  gap: 0.4em;
  font-size: min(2em, 6cqh);
  line-height: 1;
}

.worth :deep(b) {
  display: inline-block;
  min-width: 1.1em;
  margin-left: 0.15em;
  padding: 0.22em 0.22em 0.3em;
  border-radius: 0.16em;
  font-size: 2.6em;
  color: var(--centre);
  background: var(--tile);
  box-shadow: inset 0 -0.09em 0 var(--tile-edge);
}

.how {
  font-size: 1.3em;
}
</style>
