<script setup lang="ts">
/** One position, and beneath it what the engine finds there. */
import { computed } from 'vue'
import DiscardTable from '@renderer/components/analysis/DiscardTable.vue'
import FormDistances from '@renderer/components/analysis/FormDistances.vue'
import SeenTiles from '@renderer/components/analysis/SeenTiles.vue'
import WaitsTable from '@renderer/components/analysis/WaitsTable.vue'
import JokerRules from '@renderer/components/jokers/JokerRules.vue'
import OutlookModel from '@renderer/components/outlook/OutlookModel.vue'
import OutlookTable from '@renderer/components/outlook/OutlookTable.vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { partingOf } from '@renderer/components/tiles/blocks'
import { handIn, tilesIn } from '@renderer/composables/notation'
import GoalReductionSteps from '@renderer/drills/joker-waits/GoalReduction.vue'
import type { Study } from '@shared/app/study'
import { capital, t } from '@shared/text'
import { message } from '@shared/text/message'
import type { AnsweredFigure } from '../lesson'

const props = defineProps<{
  figure: AnsweredFigure<'blocks' | 'waits' | 'discards' | 'outlook' | 'reduction'>
}>()

const hand = computed(() => handIn(props.figure.position.hand))
const jokersWithRules = computed(() => hand.value.jokers.filter((id) => id !== 'any'))
const parting = computed(() => {
  const compared = props.figure.kind === 'discards' ? props.figure.answers[1] : undefined
  return compared && partingOf(compared.blocks, hand.value.melds)
})

const shantenOf = ({ analysis: { shanten } }: Study): string =>
  capital(t('figures.blocks.shanten', { shanten: message('mahjong.shanten', { shanten }) }))

const chosen = <Row extends { key: string }>(rows: Row[], keys: string[]): Row[] =>
  rows.filter(({ key }) => keys.includes(key))
</script>

<template>
  <div class="felt stack tight example">
    <HandTiles :hand :parting :largest="42" :class="{ named: parting }" />
    <SeenTiles :tiles="tilesIn(figure.position.seen)" />
    <JokerRules :jokers="jokersWithRules" :position="figure.position" />
    <SeenTiles
      v-if="figure.kind === 'outlook'"
      :tiles="tilesIn(figure.position.dora)"
      :label="t('figures.indicator')"
    />
  </div>
  <template v-if="figure.kind === 'blocks'">
    <p>
      <b>{{ shantenOf(figure.answers[0]) }}</b> <span class="muted">{{ t('figures.blocks.nearest') }}</span>
    </p>
    <GroupedHand :arrangement="figure.answers[0].nearest!" />
    <FormDistances v-if="figure.showsForms" :forms="figure.answers[0].analysis.forms" />
  </template>
  <WaitsTable v-else-if="figure.kind === 'waits'" :waits="figure.answers[0].waits" />
  <DiscardTable
    v-else-if="figure.kind === 'discards' && figure.answers[0].analysis.turn === 'discard'"
    :rows="chosen(figure.answers[0].analysis.discards, figure.keys)"
    :top="figure.answers[0].analysis.discards[0]!"
  />
  <template v-else-if="figure.kind === 'outlook'">
    <OutlookTable :rows="chosen(figure.answers[0].discards, figure.keys)" />
    <OutlookModel :draws="figure.answers[0].draws" :exchanges="figure.answers[0].exchanges" />
  </template>
  <GoalReductionSteps
    v-else-if="figure.kind === 'reduction'"
    :reduction="figure.answers[0]"
    :own-rules="jokersWithRules.length"
    :has-gold="false"
  />
</template>

<style scoped>
.example {
  padding: 12px;
  border-radius: 10px;
}

/* The names of the blocks hang under the hand. */
.named {
  --room-to-part: 2.5;
  --caption-size: 13px;
  margin-bottom: 44px;
}
</style>
