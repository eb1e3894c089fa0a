<script setup lang="ts">
/** A hint and "I don't know", for the question on view. */
import { Eye, Lightbulb } from '@lucide/vue'
import { computed, ref } from 'vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import { useShortcuts } from '@renderer/composables/keys'
import { useSession } from '@renderer/stores/session'
import { t } from '@shared/text'

const session = useSession()

/** In a small window a hint takes room from the controls. */
const isPutAway = ref(false)
const isOnView = computed(() => !!session.hint && !isPutAway.value)

function toggleHint(): void {
  isPutAway.value = isOnView.value
  void session.takeHint()
}

useShortcuts({ f2: toggleHint, f3: session.dontKnow })
</script>

<template>
  <div>
    <div aria-live="polite">
      <p v-if="isOnView" class="hint" data-testid="hint">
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
        @click="toggleHint"
      >
        <Lightbulb /> {{ t(isOnView ? 'stuck.hide' : 'stuck.hint') }}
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
  flex: 1;
  padding-inline: 8px;
  min-height: 2.5em;
  font-weight: 500;
}
</style>
