<script setup lang="ts">
import { computed } from 'vue'
import CentreFacts from '@renderer/components/table/CentreFacts.vue'
import FeltLayout from '@renderer/components/table/FeltLayout.vue'
import TableTop, { type TableSeat } from '@renderer/components/table/TableTop.vue'
import HandPicker from '@renderer/components/tiles/HandPicker.vue'
import { discardLabels } from '@renderer/components/tiles/marks'
import { handIn, tilesIn } from '@renderer/composables/notation'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { formatTile, kindOf, WINDS } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import type { Outcome } from '../view'
import { isEvidence } from './reason'

const props = defineProps<{ question: QuestionOf<'defence'>; outcome?: Outcome<'defence'> }>()
defineEmits<{ answer: [answer: AnswerOf<'defence'>] }>()

const labels = computed(() => {
  if (!props.outcome) return undefined
  const best = props.outcome.explanation.table.filter((row) => row.best)
  return discardLabels(
    best.map(({ tile }) => formatTile(tile)),
    props.outcome.answer.discard,
  )
})

const seats = computed(() => {
  const { ponds, riichi, seat: own } = props.question
  const best = props.outcome?.explanation.best
  const first = WINDS.indexOf(own)
  return [...ponds.slice(first), ...ponds.slice(0, first)].map(({ seat, tiles, sinceRiichi }): TableSeat => {
    const all = tilesIn(tiles)
    const before = all.length - sinceRiichi
    const inRiichi = seat === riichi
    const edge = t('tableFacts.player', { wind: message(`winds.${seat}`), inRiichi, isYou: seat === own })
    const pond = all.map((tile, at) => ({
      tile,
      riichi: inRiichi && at === before - 1,
      passed: !inRiichi && at >= before,
    }))
    const marks = pond.map(({ tile, passed }) =>
      best && isEvidence(best, kindOf(tile), inRiichi ? 'own-discard' : passed ? 'passed' : undefined)
        ? 'lit'
        : undefined,
    )
    return { label: edge, edge, riichi: inRiichi, pond, marks }
  })
})
</script>

<template>
  <FeltLayout has-ponds>
    <template #above>
      <TableTop :seats><CentreFacts :indicators="tilesIn(question.indicator)" /></TableTop>
    </template>
    <HandPicker
      :hand="handIn(question.hand)"
      :open="!outcome"
      :labels
      @pick="$emit('answer', { discard: $event })"
    />
  </FeltLayout>
</template>
