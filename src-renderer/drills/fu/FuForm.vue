<script setup lang="ts">
import { computed } from 'vue'
import AnswerFields from '@renderer/components/scoring/AnswerFields.vue'
import { countField, fuField, fuPartText, type AnswerField } from '@renderer/components/scoring/answer-fields'
import MeldTiles from '@renderer/components/tiles/MeldTiles.vue'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import { handIn, tilesIn } from '@renderer/composables/notation'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { FU_PARTS, type FuPart } from '@shared/drills/scoring'
import { t } from '@shared/text'

const props = defineProps<{ question: QuestionOf<'fu'> }>()
const emit = defineEmits<{ answer: [answer: AnswerOf<'fu'>] }>()

function partField(part: FuPart): AnswerField {
  const choices = part === 'wait' ? [0, 2] : part === 'win' ? [0, 2, 10] : [0, 2, 4, 8, 16, 32]
  const field = countField(`${part}`, fuPartText(part, 'label'), fuPartText(part, 'hint'), choices)
  return { ...field, width: 4, placeholder: '0' }
}

const fields = computed(() =>
  props.question.groups
    ? [
        ...FU_PARTS.map(partField),
        { ...fuField(t('fuDrill.totalHint')), label: t('fuDrill.total'), width: 4 },
      ]
    : [fuField()],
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
  <AnswerFields :fields @answer="answer">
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
</template>

<style scoped>
.group {
  --tile-width: clamp(20px, 3.2vh, 36px);
  display: flex;
  gap: 2px;
}
</style>
