<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { moveText } from '@renderer/components/coach/words'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import { useRovingFocus } from '@renderer/composables/focus'
import { useShortcuts } from '@renderer/composables/keys'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { t } from '@shared/text'
import PlanButton from '../decisions/PlanButton.vue'

const props = defineProps<{ question: QuestionOf<'call'> }>()
const emit = defineEmits<{ answer: [answer: AnswerOf<'call'>] }>()

/** Pass comes first, so that it always has the same key and place. */
const actions = computed(() => ['pass', ...props.question.calls])

useRovingFocus(useTemplateRef('root'), () => true)
useShortcuts(
  Object.fromEntries(actions.value.map((action, at) => [at + 1, () => emit('answer', { action })])),
)
</script>

<template>
  <div ref="root" class="stack tight" role="group" :aria-label="t('choices.label')">
    <PlanButton
      v-for="(action, at) in actions"
      :key="action"
      :shortcut="`${at + 1}`"
      :data-action="action"
      @click="emit('answer', { action })"
    >
      <SentenceText :of="moveText(action)" />
    </PlanButton>
  </div>
</template>
