<script setup lang="ts">
import { computed } from 'vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import { listOf, pieceName } from '@renderer/composables/words'
import type { QuestionOf } from '@shared/drills'
import DiscardExplanation from '../discard/DiscardExplanation.vue'
import type { Outcome } from '../view'

const props = defineProps<{ question: QuestionOf<'joker-discard'>; outcome: Outcome<'joker-discard'> }>()

const explained = computed(() => props.outcome.explanation)

const contrast = computed(() => {
  const names = explained.value.bestWithoutJokers.map((piece) => `the ${pieceName(piece)}`)
  if (!names.length) return undefined
  const result = names.length > 1 ? 'tie as' : 'be'
  return `Going by the ordinary tiles alone, ${listOf(names)} would ${result} the best discard. What a joker can stand for changes that.`
})
</script>

<template>
  <DiscardExplanation :question :outcome>
    <p v-if="contrast">{{ contrast }}</p>
    <div v-if="explained.plan" class="stack tight">
      <p class="muted small">
        One shortest way to finish without the {{ pieceName(explained.best.piece) }}. Faint tiles are still
        missing, and a joker is tinted and shown as the tile it stands for.
      </p>
      <GroupedHand :arrangement="explained.plan" />
    </div>
  </DiscardExplanation>
</template>
