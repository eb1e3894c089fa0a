<script setup lang="ts">
/** What follows the rule in the verdict on any move: the grounds, the coach's top three, and every choice and risk. */
import { computed } from 'vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import type { MoveExplanation } from '@shared/drills/decisions'
import type { TableText } from '@shared/drills/table'
import type { Option } from '@shared/mahjong/coach'
import { t } from '@shared/text'
import { message, sentences } from '@shared/text/message'
import { moveName } from '@shared/text/names'
import OpponentReads from './OpponentReads.vue'
import GradedChoices from './GradedChoices.vue'
import OptionParts from './OptionParts.vue'
import TileRisks from './TileRisks.vue'
import { placementRemarks } from './words'

const props = defineProps<{
  table: TableText
  explanation: Omit<MoveExplanation, 'revealed'>
  /** The choice is the solution, and none of the player's. */
  isShown?: boolean
}>()

const TOP = 3

const chosen = computed(() => props.explanation.options[props.explanation.chosen]!)
const compared = computed(() => [...new Set([...props.explanation.options.slice(0, TOP), chosen.value])])
const weighsPlacement = computed(() => !!props.explanation.placement)

/** Four columns have no room to spare, and a tile alone reads as a discard. */
const titleOf = ({ type }: Option): string =>
  type === 'discard' && compared.value.length > TOP ? '' : t(`coach.titles.${type}`)

const remarks = computed(() => {
  const { grounds, options, placement } = props.explanation
  const { verdict } = chosen.value
  const isAsGood = verdict === 'best' && chosen.value !== options[0]
  return [
    ...(isAsGood ? [message('moveDrill.asGood', { best: moveName(options[0]!) })] : []),
    ...grounds,
    ...(verdict === 'close' ? [message('moveDrill.close')] : []),
    ...(placement ? placementRemarks(placement, placement.place) : []),
  ]
})
</script>

<template>
  <p v-if="remarks.length"><SentenceText :of="sentences(...remarks)" /></p>
  <OptionParts :options="compared" :yours="isShown ? undefined : chosen" :title-of :weighs-placement />
  <GradedChoices :options="explanation.options" :weighs-placement />
  <FoldOut :title="t('defenceDrill.everyTile')">
    <OpponentReads :table :dangers="explanation.dangers" />
    <TileRisks :table :dangers="explanation.dangers" />
  </FoldOut>
</template>
