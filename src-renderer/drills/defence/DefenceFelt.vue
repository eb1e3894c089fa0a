<script setup lang="ts">
import { computed } from 'vue'
import { shortRisk } from '@shared/mahjong/coach'
import DecisionTable, { type LaidTile } from '@renderer/components/table/DecisionTable.vue'
import FeltLayout from '@renderer/components/table/FeltLayout.vue'
import HandPicker from '@renderer/components/tiles/HandPicker.vue'
import { discardLabels } from '@renderer/components/tiles/marks'
import { handIn } from '@renderer/composables/notation'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { riskOf } from '@shared/drills/defence'
import { seatOfWind, tilesOfTable } from '@shared/drills/table-tiles'
import { passedAfter } from '@shared/mahjong/defence'
import { formatTile, kindOf, type Tile } from '@shared/mahjong/tiles'
import type { Outcome } from '../view'
import PondsAlone from './PondsAlone.vue'
import { isEvidence } from './reason'

const props = defineProps<{ question: QuestionOf<'defence'>; outcome?: Outcome<'defence'> }>()
defineEmits<{ answer: [answer: AnswerOf<'defence'>] }>()

const labels = computed(() => {
  if (!props.outcome) return undefined
  const best = props.outcome.explanation.rows.filter((row) => row.best)
  return discardLabels(
    best.map(({ tile }) => formatTile(tile)),
    props.outcome.answer.discard,
  )
})

const figures = computed(
  () =>
    props.outcome &&
    Object.fromEntries(
      props.outcome.explanation.rows.map((row) => [formatTile(row.tile), shortRisk(riskOf(row) ?? 0)]),
    ),
)

const threats = computed(() => {
  const { table, riichi, second } = props.question
  if (!table) return []
  const { seats } = tilesOfTable(table)
  return (second ? [riichi, second] : [riichi])
    .map((wind) => seatOfWind(table, wind))
    .map((seat) => ({ seat, since: passedAfter(seats[seat]!.pond) }))
})

const against = computed(() => props.outcome?.explanation.best.against ?? [])

const lit = ({ seat, tile, order }: LaidTile): boolean =>
  against.value.some((safety, at) => {
    const threat = threats.value[at]!
    const furiten = seat === threat.seat ? 'own-discard' : order > threat.since ? 'passed' : undefined
    return isEvidence(safety, kindOf(tile), furiten)
  })

const litInSets = (tile: Tile): boolean => against.value.some((safety) => isEvidence(safety, kindOf(tile)))
</script>

<template>
  <DecisionTable
    v-if="question.table"
    :table="question.table"
    :threats="threats.map(({ seat }) => seat)"
    :open="!outcome"
    :labels
    :figures
    :lit
    :lit-in-sets
    :revealed="outcome?.explanation.revealed"
    @pick="$emit('answer', { discard: $event })"
  />
  <FeltLayout v-else has-ponds>
    <template #above><PondsAlone :question :best="against[0]" /></template>
    <HandPicker
      :hand="handIn(question.hand)"
      :open="!outcome"
      :labels
      @pick="$emit('answer', { discard: $event })"
    />
  </FeltLayout>
</template>
