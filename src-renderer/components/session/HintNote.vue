<script setup lang="ts">
/** A hint, once it is asked for. The region is there beforehand, so that a screen reader says what comes into it. */
import { sentences, type Message } from '@shared/text/message'
import SentenceText from '../controls/SentenceText.vue'

defineProps<{ hint: Message[] | undefined }>()
</script>

<template>
  <div aria-live="polite">
    <p v-if="hint" class="hint" data-testid="hint"><SentenceText :of="sentences(...hint)" /></p>
  </div>
</template>

<style scoped>
.hint {
  padding: 0.6em 0.8em;
  border-left: 3px solid var(--helped);
  border-radius: 9px;
  background: color-mix(in srgb, var(--helped) 10%, var(--card));
  animation: arrive 180ms ease-out;
}
</style>
