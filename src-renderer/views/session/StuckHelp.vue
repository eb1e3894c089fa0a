<script setup lang="ts">
/** A hint and "I don't know", for the question on view. */
import { Eye, Lightbulb } from '@lucide/vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import { useShortcuts } from '@renderer/composables/keys'
import { useSession } from '@renderer/stores/session'
import { t } from '@shared/text'

const session = useSession()

useShortcuts({ f2: session.takeHint, f3: session.dontKnow })
</script>

<template>
  <div>
    <div aria-live="polite">
      <p v-if="session.hint" class="hint" data-testid="hint">
        <template v-for="sentence in session.hint" :key="sentence.id"
          ><SentenceText :of="sentence" />{{ ' ' }}</template
        >
      </p>
    </div>
    <div class="buttons">
      <button
        class="button"
        :title="t('stuck.cost', { key: 'F2' })"
        aria-keyshortcuts="F2"
        :aria-disabled="!!session.hint"
        @click="session.takeHint"
      >
        <Lightbulb /> {{ t('stuck.hint') }}
      </button>
      <button
        class="button"
        :title="t('stuck.cost', { key: 'F3' })"
        aria-keyshortcuts="F3"
        @click="session.dontKnow"
      >
        <Eye /> {{ t('stuck.unknown') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.hint {
  margin-bottom: 8px;
  padding: 0.6em 0.8em;
  border-left: 3px solid var(--helped);
  border-radius: 9px;
  background: color-mix(in srgb, var(--helped) 10%, transparent);
  animation: arrive 180ms ease-out;
}

.buttons {
  display: flex;
  gap: 8px;
}

.button {
  flex: 1 1 auto;
  min-height: 2.5em;
  font-weight: 500;
}

.button[aria-disabled='true'] {
  opacity: 0.45;
  cursor: default;
}
</style>
