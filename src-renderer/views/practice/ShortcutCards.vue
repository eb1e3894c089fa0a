<script setup lang="ts">
import { Crosshair, RotateCcw, Shuffle, SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import ModalDialog from '@renderer/components/controls/ModalDialog.vue'
import SettingRow from '@renderer/components/controls/SettingRow.vue'
import ToggleSwitch from '@renderer/components/controls/ToggleSwitch.vue'
import { useProgress } from '@renderer/stores/progress'
import { useReview } from '@renderer/stores/review'
import { useSession } from '@renderer/stores/session'
import { useSettings } from '@renderer/stores/settings'
import { isChosen } from '@shared/app/player'
import { DAILY_QUESTIONS } from '@shared/app/session'
import { SUBJECTS, type Subject } from '@shared/drills/spec'
import { t, themeName } from '@shared/text'
import ShortcutCard from './ShortcutCard.vue'

const progress = useProgress()
const review = useReview()
const session = useSession()
const settings = useSettings()
const showsSubjects = ref(false)

const weakest = computed(() => progress.standings?.weakest)
const subjects = computed(() => SUBJECTS.filter((each) => isChosen(settings.values, each)))
const mixText = computed(() => {
  if (!subjects.value.length) return t('practice.mix.noSubject')
  if (subjects.value.length === SUBJECTS.length)
    return t('practice.mix.everySubject', { count: DAILY_QUESTIONS })
  const names = subjects.value.map((each) => t(`subjects.${each}`).toLowerCase())
  return t('practice.mix.someSubjects', { count: DAILY_QUESTIONS, subjects: { and: names } })
})

function choose(subject: Subject, chosen: boolean): void {
  void settings.change({ subjects: { ...settings.values.subjects, [subject]: chosen } })
}

void review.refresh()
void progress.loadStandings()
</script>

<template>
  <div class="shortcuts">
    <ShortcutCard
      :title="t('practice.review', { due: review.queue?.due ?? 0 })"
      :icon="RotateCcw"
      :disabled="!review.queue?.due"
      @start="review.start"
    >
      {{ review.queueText }}
    </ShortcutCard>
    <ShortcutCard
      :title="t('practice.weakest.title')"
      :icon="Crosshair"
      :disabled="!weakest"
      @start="progress.practise(weakest!)"
    >
      <template v-if="weakest">
        {{
          t('practice.weakest.found', {
            drill: t(`drills.${weakest.kind}.title`),
            theme: themeName(weakest.kind, weakest.theme),
            right: weakest.right,
            answers: weakest.answers,
          })
        }}
      </template>
      <template v-else>{{ t('practice.weakest.unknown') }}</template>
    </ShortcutCard>
    <ShortcutCard
      :title="t('practice.mix.title')"
      :icon="Shuffle"
      :disabled="!subjects.length"
      @start="session.start({ source: 'daily' })"
    >
      {{ mixText }}
      <template #tools>
        <button
          class="button quiet"
          :aria-label="t('practice.mix.choose')"
          :title="t('practice.mix.choose')"
          @click="showsSubjects = true"
        >
          <SlidersHorizontal />
        </button>
      </template>
    </ShortcutCard>
    <ModalDialog v-model="showsSubjects" :title="t('practice.mix.subjects')" :width="420">
      <div>
        <SettingRow
          v-for="subject in SUBJECTS"
          :key="subject"
          v-slot="{ label }"
          :label="t(`subjects.${subject}`)"
        >
          <ToggleSwitch
            :label
            :model-value="subjects.includes(subject)"
            @update:model-value="choose(subject, $event)"
          />
        </SettingRow>
      </div>
    </ModalDialog>
  </div>
</template>

<style scoped>
.shortcuts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(210px, 1fr));
  gap: 12px;
}
</style>
