<script setup lang="ts">
import { computed } from 'vue'
import CentreFacts from '@renderer/components/table/CentreFacts.vue'
import FeltLayout from '@renderer/components/table/FeltLayout.vue'
import SeenPonds from '@renderer/components/table/SeenPonds.vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import HandPicker from '@renderer/components/tiles/HandPicker.vue'
import { discardLabels } from '@renderer/components/tiles/marks'
import { handIn, tilesIn } from '@renderer/composables/notation'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { outlookKey } from '@shared/mahjong/outlook'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import type { Outcome } from '../view'
import RoomToGrow from './RoomToGrow.vue'

const props = defineProps<{ question: QuestionOf<'outlook'>; outcome?: Outcome<'outlook'> }>()
defineEmits<{ answer: [answer: AnswerOf<'outlook'>] }>()

const explained = computed(() => props.outcome?.explanation)
const labels = computed(
  () => explained.value && discardLabels([explained.value.table[0]!.key], explained.value.chosen.key),
)
const wins = computed(() => explained.value?.trade.better.wins)
const turnsOnGrowth = computed(() => {
  const { gains = [], losses = [] } = explained.value?.trade ?? {}
  return [...gains, ...losses].some(({ on }) => on === 'growth')
})
</script>

<template>
  <FeltLayout has-ponds>
    <template #above>
      <SeenPonds
        :rules="question.rules"
        :seen="tilesIn(question.seen)"
        :own="tilesIn(question.ownDiscards)"
        :seat="question.seat"
        :lit="explained?.table[0]!.accepts.map(({ kind }) => kind)"
      >
        <CentreFacts
          :title="t('winTable.round', { wind: message(`winds.${question.round}`) })"
          :note="t('tableFacts.drawsToCome', { draws: question.draws })"
          :indicators="tilesIn(question.dora)"
        />
      </SeenPonds>
    </template>
    <HandPicker
      :hand="handIn(question.hand)"
      :open="!outcome"
      :labels
      @pick="(_, piece) => $emit('answer', { discard: outlookKey(piece) })"
    />
    <template #below>
      <RoomToGrow v-if="explained && turnsOnGrowth" :trade="explained.trade" />
      <template v-else-if="wins">
        <p class="muted">{{ t('outlookDrill.likeliestAfterBest', { points: wins.likeliest.total }) }}</p>
        <GroupedHand :arrangement="wins.likeliest.arrangement" fit />
      </template>
    </template>
  </FeltLayout>
</template>
