<script setup lang="ts">
/** The buttons for a hint and for "I don't know", for the question on view. */
import { Eye, Lightbulb } from '@lucide/vue'
import { useShortcuts } from '@renderer/composables/keys'
import { useSession } from '@renderer/stores/session'
import { t } from '@shared/text'

const session = useSession()

useShortcuts({ f2: session.takeHint, f3: session.dontKnow })
</script>

<template>
  <div class="buttons">
    <button
      class="button"
      :title="t('stuck.cost', { key: 'F2' })"
      aria-keyshortcuts="F2"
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
</template>

<style scoped>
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
