<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useShortcuts } from '@renderer/composables/keys'
import { useAnalysed, useLinked } from '@renderer/stores/analysed'
import { useOutlook } from '@renderer/stores/outlook'
import { useQuestionText } from '@renderer/stores/question-text'
import { useSession } from '@renderer/stores/session'
import { VARIANTS } from '@shared/mahjong/variant'
import { t } from '@shared/text'
import RulesInUse from './RulesInUse.vue'

const TABS = ['coach', 'hand', 'score', 'payments', 'last-round', 'flowers', 'jokers'] as const

const route = useRoute()
const router = useRouter()
const analysed = useAnalysed()
const outlook = useOutlook()
const questionText = useQuestionText()
const session = useSession()

const isOn = (...tabs: (typeof TABS)[number][]): boolean =>
  tabs.some((tab) => route.path === `/analyse/${tab}`)
const editsPosition = computed(() => isOn('hand', 'score', 'flowers'))
const tabs = computed(() =>
  TABS.filter((tab) => tab !== 'coach' || analysed.position.openedFrom || isOn(tab)),
)

useLinked((linked) => {
  analysed.open(linked)
  outlook.open(linked)
  void router.replace({ query: {} })
})
useShortcuts({ backspace: analysed.undo }, () => editsPosition.value)
useShortcuts({ escape: () => router.push('/session') }, () => session.isOpen)
</script>

<template>
  <div class="stack analyse" @paste="questionText.analysePaste">
    <header class="row">
      <h1>{{ t('screens.analyse') }}</h1>
      <nav class="tabs" :aria-label="t('analyse.tools')">
        <RouterLink v-for="tab in tabs" :key="tab" :to="`/analyse/${tab}`">{{
          t(`analyse.tabs.${tab}`)
        }}</RouterLink>
      </nav>
      <button v-if="editsPosition" class="button quiet" :disabled="!analysed.canUndo" @click="analysed.undo">
        <Undo2 /> {{ t('controls.undo') }}
      </button>
      <p v-if="isOn('hand') && !VARIANTS[analysed.variant].isScored" class="muted small">
        {{ t('analyse.rules.unscored') }}
      </p>
      <RulesInUse v-else-if="isOn('hand', 'score', 'payments')" />
    </header>
    <RouterView />
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  margin-inline: 14px auto;
}

.tabs a {
  padding: 6px 12px;
  border-bottom: 2px solid transparent;
  font-weight: 500;
  text-decoration: none;
  color: var(--muted);
}

.tabs a[aria-current] {
  border-color: var(--accent);
  color: var(--text);
}

/* In a low window each tool's result must still begin in view. */
@media (max-height: 720px) {
  .analyse {
    --gap: 8px;
  }

  .tabs a {
    padding-inline: 8px;
  }

  .analyse :deep(.card) {
    padding-block: 10px;
  }
}
</style>
