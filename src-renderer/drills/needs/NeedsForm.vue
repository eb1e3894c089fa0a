<script setup lang="ts">
import AnswerFields from '@renderer/components/scoring/AnswerFields.vue'
import { paymentField, type AnswerField } from '@renderer/components/scoring/answer-fields'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import { tilesIn } from '@renderer/composables/notation'
import type { AnswerOf } from '@shared/drills'
import { WAYS, type NeedsQuestion } from '@shared/drills/scores'
import { MAX_CALL_LENGTH } from '@shared/notation/answers'
import { t } from '@shared/text'
import { pieceName, windName } from '@shared/text/names'

const props = defineProps<{ question: NeedsQuestion }>()
const emit = defineEmits<{ answer: [answer: AnswerOf<'needs'>] }>()

const { asks, rival } = props.question
const waits = 'waits' in asks ? tilesIn(asks.waits) : []

const cells = waits.flatMap((tile) =>
  WAYS.map((way): AnswerField => {
    const label = t(`needsDrill.ways.${way}`, { rival: windName(rival) })
    return {
      name: `${tile} ${way}`,
      label,
      spoken: t('needsDrill.cellName', { tile: pieceName({ tile }), way: label }),
      hint: t('needsDrill.cellHint'),
      width: 5,
      maxLength: MAX_CALL_LENGTH,
      choices: (['yes', 'riichi', 'no'] as const).map((word) => t(`needsDrill.enough.${word}`)),
    }
  }),
)
const payment = { ...paymentField(), label: t('needsDrill.field'), hint: t('needsDrill.fieldHint') }

const send = (values: Record<string, string>): void =>
  emit(
    'answer',
    waits.length ? { enough: cells.map(({ name }) => values[name]!) } : { payment: values.payment! },
  )
</script>

<template>
  <AnswerFields v-if="waits.length" :fields="cells" :columns="WAYS.length" @answer="send">
    <template #row="{ index }"><TileFace :tile="waits[index]!" /></template>
  </AnswerFields>
  <AnswerFields v-else :fields="[payment]" @answer="send" />
</template>
