<script setup lang="ts">
/** Answers to choose from, by a click or by the digit beside each. */
import { useTemplateRef } from 'vue'
import { useRovingFocus } from '@renderer/composables/focus'
import { useKeys } from '@renderer/composables/keys'
import type { Choice } from '@shared/drills/help'
import { say, t } from '@shared/text'

const props = defineProps<{ choices: Choice[] }>()
const emit = defineEmits<{ answer: [answer: Choice['answer']] }>()

useRovingFocus(useTemplateRef('root'), () => true)
useKeys((key) => {
  const choice = props.choices[Number(key) - 1]
  if (choice) emit('answer', choice.answer)
  return !!choice
})
</script>

<template>
  <div ref="root" class="choices" role="group" :aria-label="t('choices.label')" data-testid="choices">
    <button
      v-for="({ answer, label, detail }, index) in choices"
      :key="index"
      :aria-keyshortcuts="`${index + 1}`"
      @click="emit('answer', answer)"
    >
      <kbd class="muted" aria-hidden="true">{{ index + 1 }}</kbd>
      <b>{{ say(label) }}</b>
      <span v-if="detail" class="muted">{{ say(detail) }}</span>
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  gap: 0.5em;
}

button {
  display: flex;
  align-items: center;
  gap: 0.75em;
  min-height: clamp(2.6em, 6vh, 3.4em);
  padding: 0.35em 0.8em;
  border-radius: 10px;
  text-align: left;
  background: var(--raised);
}

button:hover {
  box-shadow: inset 0 0 0 2px var(--accent);
}

b {
  flex: auto;
  font-size: 1.08em;
  line-height: 1.25;
}

span {
  flex: none;
  max-width: 50%;
  text-align: right;
}
</style>
