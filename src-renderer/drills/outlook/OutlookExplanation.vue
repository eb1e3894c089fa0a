<script setup lang="ts">
import { computed } from 'vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import OutlookModel from '@renderer/components/outlook/OutlookModel.vue'
import OutlookTable from '@renderer/components/outlook/OutlookTable.vue'
import ChoiceBars, { type ChoiceBar } from '@renderer/components/session/ChoiceBars.vue'
import type { QuestionOf } from '@shared/drills'
import { formatChance, formatExpected } from '@shared/mahjong/outlook'
import { t } from '@shared/text'
import { ifAnswered, type Outcome } from '../view'
import TradePlans from './TradePlans.vue'
import { tradeText } from './trade'

const props = defineProps<{ question: QuestionOf<'outlook'>; outcome: Outcome<'outlook'> }>()

const explained = computed(() => props.outcome.explanation)

function barsOf(figure: 'expectedPoints' | 'win', format: (value: number) => string): ChoiceBar[] {
  const { trade, chosen } = explained.value
  return [trade.better.row, trade.worse.row].map((row) => ({
    piece: row.piece,
    best: row.best,
    yours: row.key === chosen.key,
    value: row[figure]!,
    figure: format(row[figure]!),
  }))
}
</script>

<template>
  <p><SentenceText :of="tradeText(explained.trade)" /></p>
  <ChoiceBars :label="t('outlookDrill.expectedPoints')" :bars="barsOf('expectedPoints', formatExpected)" />
  <ChoiceBars :label="t('outlookDrill.chanceToWin')" :bars="barsOf('win', formatChance)" />
  <FoldOut :title="t('outlookDrill.plans')"><TradePlans :trade="explained.trade" /></FoldOut>
  <FoldOut :title="t('discardTable.allDiscards', { count: explained.table.length })">
    <OutlookTable :rows="explained.table" :yours="ifAnswered(outcome, explained.chosen.key)" />
    <OutlookModel :draws="question.draws" :exchanges="question.exchanges" />
  </FoldOut>
</template>
