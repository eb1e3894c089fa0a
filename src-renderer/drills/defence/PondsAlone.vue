<script setup lang="ts">
/** The table of a question that holds only ponds, with no scores and no calls. */
import { computed } from 'vue'
import CentreFacts from '@renderer/components/table/CentreFacts.vue'
import TableTop, { type TableSeat } from '@renderer/components/table/TableTop.vue'
import { tilesIn } from '@renderer/composables/notation'
import type { QuestionOf } from '@shared/drills'
import type { TileSafety } from '@shared/mahjong/defence'
import { kindOf, WINDS } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { isEvidence } from './reason'

const props = defineProps<{ question: QuestionOf<'defence'>; best?: TileSafety }>()

const seats = computed(() => {
  const { ponds, riichi, seat: own } = props.question
  const { best } = props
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
  <TableTop :seats><CentreFacts :indicators="tilesIn(question.indicator)" /></TableTop>
</template>
