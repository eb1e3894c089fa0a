<script setup lang="ts">
/** The scores and how the round ended. After the answer it shows every sum. */
import { computed } from 'vue'
import ScoreBoard from '@renderer/components/standing/ScoreBoard.vue'
import SumsTable from '@renderer/components/standing/SumsTable.vue'
import { endingBadges } from '@renderer/components/standing/badges'
import { settledRows } from '@renderer/components/standing/rows'
import { factsOf } from '@renderer/components/standing/words'
import FactChips from '@renderer/components/table/FactChips.vue'
import type { SettleQuestion } from '@shared/drills/scores'
import type { Outcome } from '../view'

const props = defineProps<{ question: SettleQuestion; outcome?: Outcome<'settle'> }>()

const rows = computed(() => props.outcome && settledRows(props.question, props.outcome.explanation))
</script>

<template>
  <div class="settle">
    <FactChips :facts="factsOf(question)" />
    <ScoreBoard class="how" :scores="question.scores" :badges="endingBadges(question)" />
    <SumsTable v-if="rows" class="sums" :rows />
  </div>
</template>

<style scoped>
/* The board lies high, since the sums of a final result take most of the felt. */
.settle {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 1em;
  padding: 13cqh 2cqw 0;
  font-size: clamp(12px, min(1.8cqw, 2.2cqh), 21px);
}

.settle .sums {
  width: min(100%, 38em);
  margin-top: 0.5em;
  font-size: 1.15em;
  animation: arrive 220ms ease-out;
}
</style>
