<script setup lang="ts">
import { useTemplateRef } from 'vue'
import JokerRule from '@renderer/components/jokers/JokerRule.vue'
import { useDigitFocus, useRovingFocus } from '@renderer/composables/focus'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { jokerKey } from '@shared/mahjong/hand'
import { t } from '@shared/text'

defineProps<{ question: QuestionOf<'joker-strength'> }>()
defineEmits<{ answer: [answer: AnswerOf<'joker-strength'>] }>()

const root = useTemplateRef('root')
useRovingFocus(root, () => true)
useDigitFocus(root, () => true)
</script>

<template>
  <div
    ref="root"
    class="stack tight offers"
    role="group"
    :aria-label="t('jokerStrengthDrill.offers')"
    tabindex="-1"
  >
    <button
      v-for="(id, index) in question.jokers"
      :key="id"
      :data-tile="jokerKey(id)"
      :data-value="index + 1"
      @click="$emit('answer', { joker: id })"
    >
      <JokerRule :id :position="question" />
      <kbd>{{ index + 1 }}</kbd>
    </button>
  </div>
</template>

<style scoped>
.offers {
  --tile-width: clamp(30px, 5.5vh, 58px);
}

button {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  padding: 0.55em 0.7em;
  border-radius: 10px;
  background: var(--raised);
}

button:hover {
  box-shadow: inset 0 0 0 2px var(--accent);
}
</style>
