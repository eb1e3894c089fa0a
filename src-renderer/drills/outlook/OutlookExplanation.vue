<script setup lang="ts">
import { computed } from 'vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import OutlookModel from '@renderer/components/outlook/OutlookModel.vue'
import OutlookTable from '@renderer/components/outlook/OutlookTable.vue'
import type { QuestionOf } from '@shared/drills'
import { t } from '@shared/text'
import { ifAnswered, type Outcome } from '../view'
import TradePlans from './TradePlans.vue'
import TradeTable from './TradeTable.vue'
import { tradeRule, tradeText } from './trade'

const props = defineProps<{ question: QuestionOf<'outlook'>; outcome: Outcome<'outlook'> }>()

const explained = computed(() => props.outcome.explanation)
const rule = computed(() => tradeRule(explained.value.trade))
</script>

<template>
  <p>
    <b v-if="rule"><SentenceText :of="rule" />{{ ' ' }}</b>
    <SentenceText :of="tradeText(explained.trade)" />
  </p>
  <TradeTable :trade="explained.trade" :yours="ifAnswered(outcome, explained.chosen.key)" />
  <FoldOut :title="t('outlookDrill.plans')"><TradePlans :trade="explained.trade" /></FoldOut>
  <FoldOut :title="t('discardTable.allDiscards', { count: explained.table.length })">
    <OutlookTable :rows="explained.table" :yours="ifAnswered(outcome, explained.chosen.key)" />
    <OutlookModel :draws="question.draws" :exchanges="question.exchanges" />
  </FoldOut>
</template>
