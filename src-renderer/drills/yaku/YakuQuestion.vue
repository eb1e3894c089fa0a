<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { HAN_FIELD } from '@renderer/components/scoring/answer-fields'
import AnswerFields from '@renderer/components/scoring/AnswerFields.vue'
import WinTable from '@renderer/components/scoring/WinTable.vue'
import QuestionCard from '@renderer/components/session/QuestionCard.vue'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import type { YakuId } from '@shared/riichi'
import type { Outcome } from '../view'
import YakuPicker from './YakuPicker.vue'

defineProps<{ question: QuestionOf<'yaku'>; outcome?: Outcome<'yaku'> }>()
defineEmits<{ answer: [answer: AnswerOf<'yaku'>] }>()

const yaku = ref<YakuId[]>([])
const fields = useTemplateRef('fields')
</script>

<template>
  <div class="stack">
    <QuestionCard prompt="Which yaku, and how many han?" note="Dora count in the han">
      <WinTable :win="question" :shown-rules="['openTanyao', 'doubleYakuman', 'stackYakuman', 'renhou']" />
    </QuestionCard>
    <template v-if="!outcome">
      <YakuPicker v-model="yaku" @done="fields?.focus()" />
      <AnswerFields
        ref="fields"
        :fields="[HAN_FIELD]"
        waits-for-focus
        @answer="$emit('answer', { yaku, han: $event.han! })"
      />
    </template>
  </div>
</template>
