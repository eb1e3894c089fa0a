<script setup lang="ts">
import { ClipboardPaste, Library, SlidersHorizontal } from '@lucide/vue'
import { computed, onBeforeUnmount, onMounted, ref } from 'vue'
import ModalDialog from '@renderer/components/controls/ModalDialog.vue'
import SegmentedControl from '@renderer/components/controls/SegmentedControl.vue'
import SettingRow from '@renderer/components/controls/SettingRow.vue'
import { optionsOf, type Option } from '@renderer/components/controls/options'
import { isForPage } from '@renderer/composables/keys'
import { useProgress } from '@renderer/stores/progress'
import { useQuestionText } from '@renderer/stores/question-text'
import { SETS_PATH } from '@renderer/stores/sets'
import { useSettings } from '@renderer/stores/settings'
import { playsSixteenTiles } from '@shared/app/player'
import type { SessionLength } from '@shared/app/session'
import { DRILL_KINDS, specOf, type PracticeKind } from '@shared/drills'
import { SUBJECTS, type Subject } from '@shared/drills/spec'
import { t } from '@shared/text'
import DrillCard from './DrillCard.vue'

const kindsOf = (subject: Subject): PracticeKind[] =>
  DRILL_KINDS.filter((kind) => specOf(kind).subject === subject)

const settings = useSettings()
const showsOptions = ref(false)

const lengthText = (length: SessionLength): string =>
  length.type === 'count'
    ? t('practice.length.count', { count: length.count })
    : t(`practice.length.${length.type}`)

const lengths = computed((): Option<SessionLength>[] => [
  ...[10, 20, 50].map((count) => ({ value: { type: 'count' as const, count }, label: `${count}` })),
  ...(['timed', 'streak'] as const).map((type) => ({ value: { type }, label: lengthText({ type }) })),
])

const lengthHint = computed(() => {
  const length = settings.values.sessionLength
  return length.type === 'count' ? lengthText(length) : t(`practice.length.${length.type}Hint`)
})

void useProgress().loadStandings()

const questionText = useQuestionText()

function onPaste(event: ClipboardEvent): void {
  if (!isForPage(event)) return
  event.preventDefault()
  void questionText.askFromClipboard()
}
onMounted(() => window.addEventListener('paste', onPaste))
onBeforeUnmount(() => window.removeEventListener('paste', onPaste))
</script>

<template>
  <div class="stack practice">
    <header class="row">
      <h1>{{ t('screens.practice') }}</h1>
      <RouterLink class="button" :to="SETS_PATH"><Library /> {{ t('sets.title') }}</RouterLink>
      <button class="button" :title="t('practice.sessionOptions')" @click="showsOptions = true">
        <SlidersHorizontal />
        <span class="visually-hidden">{{ t('practice.sessionOptions') }}</span>
        {{ lengthText(settings.values.sessionLength) }}
      </button>
    </header>
    <ModalDialog v-model="showsOptions" :title="t('practice.sessionOptions')" :width="600">
      <div>
        <SettingRow v-slot="{ label }" :label="t('practice.length.label')" :hint="lengthHint">
          <SegmentedControl
            :label
            :options="lengths"
            :model-value="settings.values.sessionLength"
            @update:model-value="settings.change({ sessionLength: $event })"
          />
        </SettingRow>
        <SettingRow v-slot="{ label }" :label="t('practice.feedback.label')">
          <SegmentedControl
            :label
            :options="optionsOf(['each', 'end'], (when) => t(`practice.feedback.${when}`))"
            :model-value="settings.values.feedback"
            @update:model-value="settings.change({ feedback: $event })"
          />
        </SettingRow>
      </div>
    </ModalDialog>
    <section v-for="subject in SUBJECTS" :key="subject" class="stack tight">
      <h2 class="eyebrow">{{ t(`subjects.${subject}`) }}</h2>
      <p
        v-if="subject === 'scoring' && playsSixteenTiles(settings.values)"
        class="muted small"
        data-testid="unscored"
      >
        {{ t('player.unscored') }}
      </p>
      <div class="cards">
        <DrillCard v-for="kind in kindsOf(subject)" :key="kind" :kind />
      </div>
    </section>
    <p class="row">
      <button class="button" @click="questionText.askFromClipboard">
        <ClipboardPaste /> {{ t('questionText.paste') }}
      </button>
      <span class="muted small">{{ t('questionText.pasteHint') }}</span>
    </p>
  </div>
</template>

<style scoped>
.practice {
  gap: 20px;
}

h1 {
  flex: 1;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
  gap: 12px;
}
</style>
