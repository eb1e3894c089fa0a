<script setup lang="ts">
/** The table of a decision. After the answer it shows the hidden hands, and the discards that make a fold safe. */
import { computed } from 'vue'
import DecisionTable, { type LaidTile } from '@renderer/components/table/DecisionTable.vue'
import { discardLabels, type Label } from '@renderer/components/tiles/marks'
import type { DecisionKind, DecisionQuestion, JudgedOption } from '@shared/drills/decisions'
import { tilesOfTable } from '@shared/drills/table-tiles'
import { pieceKey } from '@shared/mahjong/hand'
import { kindOf } from '@shared/mahjong/tiles'
import type { Outcome } from '../view'

const props = defineProps<{
  question: DecisionQuestion
  outcome?: Outcome<DecisionKind>
  /** The key of a tile that is chosen, while the rest of the answer is not. */
  picked?: string
}>()
defineEmits<{ answer: [answer: { action: string }] }>()

const isOwnTurn = computed(() => props.question.table.phase.name === 'turn')

const keyOf = ({ discard }: JudgedOption): string => pieceKey({ tile: discard! })

const labels = computed((): Record<string, Label> | undefined => {
  if (!props.outcome) return props.picked ? { [props.picked]: { mark: 'picked' } } : undefined
  if (!isOwnTurn.value) return undefined
  const { options, chosen } = props.outcome.explanation
  return discardLabels(options.filter(({ verdict }) => verdict === 'best').map(keyOf), keyOf(chosen))
})

const threats = computed(() =>
  tilesOfTable(props.question.table).seats.flatMap(({ pond }, seat) => {
    const since = pond.find(({ riichi }) => riichi)?.order
    return since === undefined ? [] : { seat, since }
  }),
)

function showsSafety({ seat, tile, order }: LaidTile): boolean {
  const best = props.outcome?.explanation.options[0]
  if (best?.plan !== 'fold' || kindOf(tile) !== kindOf(best.discard!)) return false
  return threats.value.some((threat) => threat.seat === seat || order > threat.since)
}
</script>

<template>
  <DecisionTable
    :table="question.table"
    :open="isOwnTurn && !outcome"
    :labels
    :lit="showsSafety"
    :revealed="outcome?.explanation.revealed"
    @pick="$emit('answer', { action: $event })"
  />
</template>
