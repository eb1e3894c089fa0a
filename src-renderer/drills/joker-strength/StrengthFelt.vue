<script setup lang="ts">
import { computed } from 'vue'
import FeltLayout from '@renderer/components/table/FeltLayout.vue'
import SeenPonds from '@renderer/components/table/SeenPonds.vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { handIn, tilesIn, wildIn } from '@renderer/composables/notation'
import type { QuestionOf } from '@shared/drills'
import { message } from '@shared/text/message'
import UsefulTiles from '../UsefulTiles.vue'
import type { Outcome } from '../view'

const props = defineProps<{ question: QuestionOf<'joker-strength'>; outcome?: Outcome<'joker-strength'> }>()

const offers = computed(() => props.outcome?.explanation.offers ?? [])
const widest = computed(
  () =>
    offers.value.find(({ joker, best }) => best && joker === props.outcome!.answer.joker) ?? offers.value[0],
)
</script>

<template>
  <FeltLayout :has-ponds="!!question.seen">
    <template #above>
      <SeenPonds
        v-if="question.seen"
        :rules="question.rules"
        :seen="tilesIn(question.seen)"
        :lit="widest?.accepts.map(({ kind }) => kind)"
      />
    </template>
    <HandTiles :hand="handIn(question.hand)" :wild="wildIn(question)" />
    <template #below>
      <UsefulTiles
        v-if="widest"
        :title="message('jokerStrengthDrill.waitsWith', { joker: { joker: widest.joker } })"
        :accepts="widest.accepts"
      />
    </template>
  </FeltLayout>
</template>
