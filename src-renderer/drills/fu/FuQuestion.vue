<script setup lang="ts">
import { computed } from 'vue'
import { countField, FU_FIELD, type AnswerField } from '@renderer/components/scoring/answer-fields'
import AnswerFields from '@renderer/components/scoring/AnswerFields.vue'
import WinTable from '@renderer/components/scoring/WinTable.vue'
import QuestionCard from '@renderer/components/session/QuestionCard.vue'
import MeldTiles from '@renderer/components/tiles/MeldTiles.vue'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import { handIn, tilesIn } from '@renderer/composables/notation'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { FU_PARTS, type FuPart } from '@shared/drills/fu'
import type { Outcome } from '../view'
import { partName } from './words'

const props = defineProps<{ question: QuestionOf<'fu'>; outcome?: Outcome<'fu'> }>()
const emit = defineEmits<{ answer: [answer: AnswerOf<'fu'>] }>()

const HINTS: Record<string, [hint: string, choices: number[]]> = {
  wait: ['The fu for the shape that the ringed tile finished.', [0, 2]],
  win: ['The fu for winning the way that this hand did.', [0, 2, 10]],
}

function partField(part: FuPart): AnswerField {
  const [hint, choices] = HINTS[part] ?? [
    'The fu for this group, without the wait. Empty is 0.',
    [0, 2, 4, 8, 16, 32],
  ]
  return { ...countField(`${part}`, partName(part), hint, choices), width: 4, placeholder: '0' }
}

const fields = computed(() =>
  props.question.groups
    ? [
        ...FU_PARTS.map(partField),
        { ...FU_FIELD, label: 'Total', hint: 'Add the 20 that any win has, and round up.', width: 4 },
      ]
    : [FU_FIELD],
)

const groups = computed(() =>
  (props.question.groups?.tiles ?? []).map((text, index) => {
    const { tiles, melds } = handIn(text)
    const isWinning = index === props.question.groups!.winning
    return {
      tiles,
      meld: melds[0],
      ringed: isWinning ? tiles.lastIndexOf(tilesIn(props.question.win)[0]!) : -1,
    }
  }),
)

function answer(values: Record<string, string>): void {
  emit('answer', {
    fu: values.fu!,
    ...(props.question.groups && { parts: FU_PARTS.map((part) => values[part]!) }),
  })
}
</script>

<template>
  <div class="stack">
    <QuestionCard
      prompt="How many fu?"
      :note="question.groups ? 'Group by group, then the total' : 'The total, rounded up'"
    >
      <WinTable :win="question" :shown-rules="['openTanyao', 'doubleWindFu']" />
    </QuestionCard>
    <AnswerFields v-if="!outcome" :fields @answer="answer">
      <template #above="{ index }">
        <span v-if="groups[index]" class="group">
          <MeldTiles
            v-if="groups[index].meld"
            :tiles="groups[index].meld.tiles"
            :concealed="groups[index].meld.concealed"
          />
          <TileFace
            v-for="(tile, at) in groups[index].tiles"
            :key="at"
            :tile
            :mark="at === groups[index].ringed ? 'drawn' : undefined"
          />
        </span>
      </template>
    </AnswerFields>
  </div>
</template>

<style scoped>
.group {
  --tile-width: 30px;
  display: flex;
  gap: 2px;
}
</style>
