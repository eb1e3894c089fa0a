<script setup lang="ts">
import CentreFacts from '@renderer/components/table/CentreFacts.vue'
import SeenPonds from '@renderer/components/table/SeenPonds.vue'
import { POND_ROW } from '@renderer/components/tiles/PondTiles.vue'
import { tilesIn } from '@renderer/composables/notation'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { TURNS } from '@shared/drills/discards'
import type { Piece } from '@shared/mahjong/hand'
import { isRed } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import DiscardFelt from '../discard/DiscardFelt.vue'
import type { Outcome } from '../view'

defineProps<{ question: QuestionOf<'play-out'>; outcome?: Outcome<'play-out'> }>()
const emit = defineEmits<{ answer: [answer: AnswerOf<'play-out'>] }>()

function answer({ discard }: AnswerOf<'discard'>, piece: Piece): void {
  emit('answer', { discard, ...('tile' in piece && isRed(piece.tile) && { red: true }) })
}
</script>

<template>
  <DiscardFelt :question :outcome @answer="answer">
    <template #table="{ lit }">
      <SeenPonds
        :rules="question.rules"
        :seen="[]"
        :own="tilesIn(question.seen)"
        :own-rows="TURNS / POND_ROW"
        :lit
      >
        <CentreFacts
          :title="t('playOutDrill.turn', { turn: question.turn })"
          :note="t('tableFacts.drawsToCome', { draws: TURNS - question.turn })"
        />
      </SeenPonds>
    </template>
  </DiscardFelt>
</template>
