<script setup lang="ts">
/** Four scores, and the working of what a player needs or of how the round is settled. */
import { computed } from 'vue'
import MethodSteps from '@renderer/components/standing/MethodSteps.vue'
import ScoreBoard from '@renderer/components/standing/ScoreBoard.vue'
import SumsTable from '@renderer/components/standing/SumsTable.vue'
import { endingBadges, rivalBadges } from '@renderer/components/standing/badges'
import { settledRows } from '@renderer/components/standing/rows'
import { factsOf } from '@renderer/components/standing/words'
import FactChips from '@renderer/components/table/FactChips.vue'
import type { AnsweredFigure } from '../lesson'

const props = defineProps<{ figure: AnsweredFigure<'needs' | 'settle'> }>()

const board = computed(() => {
  const { figure } = props
  return figure.kind === 'needs'
    ? { me: figure.body.seat, badges: rivalBadges(figure.body) }
    : { badges: endingBadges(figure.body) }
})
</script>

<template>
  <div class="felt stack tight table-top">
    <FactChips :facts="factsOf(figure.body)" />
    <ScoreBoard :scores="figure.body.scores" v-bind="board" />
  </div>
  <MethodSteps v-if="figure.kind === 'needs'" :method="figure.answers[0].explanation.method" />
  <SumsTable v-else :rows="settledRows(figure.body, figure.answers[0].explanation)" />
</template>

<style scoped>
.table-top {
  padding: 12px;
  font-size: 13px;
}
</style>
