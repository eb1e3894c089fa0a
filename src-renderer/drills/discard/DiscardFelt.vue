<script setup lang="ts">
import { computed } from 'vue'
import FeltLayout from '@renderer/components/table/FeltLayout.vue'
import SeenPonds from '@renderer/components/table/SeenPonds.vue'
import HandPicker from '@renderer/components/tiles/HandPicker.vue'
import { namedBlocks, partingOf } from '@renderer/components/tiles/blocks'
import { answeredLabels } from '@renderer/components/tiles/marks'
import { drawnIn, handIn, tilesIn, wildIn } from '@renderer/composables/notation'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import type { Piece } from '@shared/mahjong/hand'
import type { Kind } from '@shared/mahjong/tiles'
import { message } from '@shared/text/message'
import UsefulTiles from '../UsefulTiles.vue'
import type { Outcome } from '../view'
import { kindsIn } from './reason'

const props = defineProps<{
  question: QuestionOf<'discard'> & { drawn?: string }
  outcome?: Outcome<'discard' | 'joker-discard'>
}>()
defineEmits<{ answer: [answer: AnswerOf<'discard'>, piece: Piece] }>()
defineSlots<{ table?(props: { lit: Kind[] }): unknown }>()

const sound = computed(() => props.outcome?.explanation.sound)
/** The blocks and the lost draws argue for the widest discard, so they are left out where another has beaten it. */
const explained = computed(() => (sound.value ? undefined : props.outcome?.explanation))
const parting = computed(() => {
  const explanation = props.outcome?.explanation
  if (!explanation || explanation.sound) return undefined
  if (explanation.inBlocks) return partingOf(explanation.inBlocks.blocks, handIn(props.question.hand).melds)
  return 'plan' in explanation && explanation.plan ? namedBlocks(explanation.plan) : undefined
})

const lost = computed(() => (explained.value?.chosen.best === false ? kindsIn(explained.value.onlyBest) : []))

/** The seen copies of what either discard waits for, since they change the count. */
const lit = computed(() => {
  const { best, rival } = explained.value ?? {}
  const accepts = best?.shanten === rival?.shanten ? [best, rival] : [best]
  return accepts.flatMap((row) => row?.accepts ?? []).map(({ kind }) => kind)
})
</script>

<template>
  <FeltLayout :has-ponds="!!(question.seen || $slots.table)">
    <template #above>
      <slot name="table" :lit
        ><SeenPonds v-if="question.seen" :rules="question.rules" :seen="tilesIn(question.seen)" :lit
      /></slot>
    </template>
    <HandPicker
      :hand="handIn(question.hand)"
      :drawn="drawnIn(question.drawn)"
      :wild="wildIn(question)"
      :open="!outcome"
      :labels="answeredLabels(outcome?.explanation)"
      :parting
      @pick="(discard, piece) => $emit('answer', { discard }, piece)"
    />
    <template #below>
      <UsefulTiles
        v-if="explained?.best.accepts.length"
        :title="
          message('discardDrill.usefulTiles', {
            shanten: explained.best.shanten,
            leaves: explained.inBlocks?.leaves ?? 'plain',
            lost: lost.length,
          })
        "
        :accepts="explained.best.accepts"
        :ringed="lost"
      />
      <UsefulTiles
        v-else-if="sound"
        :title="message('soundDiscard.usefulTiles', { shanten: sound.own.shanten })"
        :accepts="sound.own.accepts"
      />
    </template>
  </FeltLayout>
</template>
