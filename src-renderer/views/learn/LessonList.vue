<script setup lang="ts">
/** The player's path: the next lesson, then every chapter. The lessons of other games are folded away. */
import { ArrowRight, BookA } from '@lucide/vue'
import { computed } from 'vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { handIn } from '@renderer/composables/notation'
import { LESSONS } from '@renderer/lessons'
import { useSettings } from '@renderer/stores/settings'
import { LESSON_IDS, nextLesson, pathOf } from '@shared/app/lessons'
import { t } from '@shared/text'
import LessonChapters from './LessonChapters.vue'

const settings = useSettings()

const path = computed(() => pathOf(settings.values))
const others = computed(() => LESSON_IDS.filter((id) => !path.value.includes(id)))
const done = computed(() => path.value.filter((id) => settings.values.lessonsDone.includes(id)))
const next = computed(() => LESSONS.find(({ id }) => id === nextLesson(settings.values)))
</script>

<template>
  <div class="stack learn">
    <header class="row spread">
      <h1>{{ t('learn.title') }}</h1>
      <RouterLink to="/learn/glossary" class="button"><BookA /> {{ t('glossary.title') }}</RouterLink>
    </header>
    <section class="felt next" data-testid="next-lesson">
      <div v-if="next" class="stack tight words">
        <p class="eyebrow">{{ t(done.length ? 'learn.path.next' : 'learn.path.first') }}</p>
        <h2>{{ t(`lessons.${next.id}.title`) }}</h2>
        <p class="muted">{{ t(`lessons.${next.id}.blurb`) }}</p>
        <RouterLink :to="`/learn/${next.id}`" class="button primary">
          {{ t('learn.path.begin') }} <ArrowRight />
        </RouterLink>
      </div>
      <div v-else class="stack tight words">
        <h2>{{ t('learn.path.finished') }}</h2>
        <p class="muted">{{ t('learn.path.afterwards') }}</p>
        <RouterLink to="/practice" class="button primary">
          {{ t('learn.path.toPractice') }} <ArrowRight />
        </RouterLink>
      </div>
      <div class="stack standing">
        <div v-if="next" aria-hidden="true"><HandTiles :hand="handIn(next.cover)" :largest="58" /></div>
        <div class="steps" aria-hidden="true">
          <span v-for="id in path" :key="id" :class="{ done: done.includes(id) }" />
        </div>
        <p class="muted">{{ t('learn.path.progress', { done: done.length, count: path.length }) }}</p>
      </div>
    </section>
    <LessonChapters :ids="path" :done :next="next?.id" numbered />
    <details v-if="others.length">
      <summary>{{ t('learn.path.otherGames') }}</summary>
      <p class="muted note">{{ t('learn.path.otherGamesNote') }}</p>
      <LessonChapters :ids="others" :done="settings.values.lessonsDone" />
    </details>
  </div>
</template>

<style scoped>
.learn {
  gap: 18px;
}

.next {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 20px 32px;
  padding: clamp(14px, 2.4vw, 32px);
}

.words {
  flex: 1 1 260px;
  align-items: start;
}

.words h2 {
  font-size: clamp(20px, 2.4vw, 30px);
  line-height: 1.15;
}

.words .button {
  min-height: 44px;
  margin-top: 8px;
  padding-inline: 22px;
}

.standing {
  --gap: 8px;
  flex: 0 1 270px;
  text-align: center;
}

.steps {
  display: flex;
  gap: 3px;
  margin-top: 8px;
}

.steps span {
  flex: 1;
  height: 8px;
  border-radius: 4px;
  background: rgb(0 0 0 / 32%);
}

.steps .done {
  background: var(--accent);
}

summary {
  width: fit-content;
  font-weight: 600;
  cursor: pointer;
}

.note {
  margin: 4px 0 12px;
}
</style>
