<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import KeyHints from '@renderer/components/controls/KeyHints.vue'
import type { KeyHint } from '@renderer/composables/keys'
import { LESSONS } from '@renderer/lessons'
import FigureFrame from '@renderer/lessons/figures/FigureFrame.vue'
import { isFigure, lessonText } from '@renderer/lessons/lesson'
import { markLesson } from '@renderer/stores/lessons'
import { useSession } from '@renderer/stores/session'
import { useSettings } from '@renderer/stores/settings'
import { pathOf, variantOfLesson } from '@shared/app/lessons'
import { VARIANTS } from '@shared/mahjong/variant'
import { phrasesOf, say, t, type Phrase } from '@shared/text'
import LessonEnding from './LessonEnding.vue'
import LessonExercise from './LessonExercise.vue'
import LessonText from './LessonText.vue'

const props = defineProps<{ id: string }>()

const router = useRouter()
const session = useSession()
const settings = useSettings()
const title = useTemplateRef('title')

const lesson = LESSONS.find(({ id }) => id === props.id)
const isDone = computed(() => settings.values.lessonsDone.includes(props.id))

const place = computed(() => {
  const path = pathOf(settings.values)
  const chapter = t(`learn.chapters.${lesson!.chapter}`)
  const number = path.indexOf(lesson!.id) + 1
  return number ? t('learn.place', { chapter, number, count: path.length }) : chapter
})

/** The examples are for four players with 13 tiles, so a player of another game is told what differs. */
const difference = computed(() => {
  const { sets, setsNorthsAside } = VARIANTS[variantOfLesson(settings.values, lesson!.id)]
  if (setsNorthsAside)
    return lesson!.chapter === 'scoring' || lesson!.chapter === 'keepingScore'
      ? t('learn.withThree')
      : undefined
  return sets > VARIANTS.riichi.sets && lesson!.id !== 'sixteen-tiles' ? t('learn.withSixteen') : undefined
})

const proseOf = (key: string): Phrase[] => phrasesOf(lessonText(lesson!.id, key))

const hints = computed((): KeyHint[] => [
  [['T'], t('learn.keys.tryHand')],
  [['N'], t('learn.keys.next')],
  [['G'], t('learn.keys.glossary')],
  [['Esc'], t(session.isUnderWay ? 'learn.keys.backToSession' : 'learn.keys.back')],
])

onMounted(() => {
  if (!lesson) return void router.replace('/learn')
  document.querySelector('main')?.scrollTo(0, 0)
  title.value!.focus()
})
</script>

<template>
  <article v-if="lesson" class="stack lesson" :data-lesson-page="id">
    <header>
      <div class="row spread">
        <RouterLink to="/learn" class="button quiet back"
          ><ChevronLeft /> {{ t('learn.allLessons') }}</RouterLink
        >
        <label class="row muted done"
          ><input type="checkbox" :checked="isDone" @change="markLesson(lesson.id, !isDone)" />{{
            t('learn.isDone')
          }}</label
        >
      </div>
      <p class="eyebrow">{{ place }}</p>
      <h1 ref="title" tabindex="-1">{{ t(`lessons.${lesson.id}.title`) }}</h1>
    </header>
    <p v-if="difference" class="card small" data-testid="difference">{{ difference }}</p>
    <template v-for="(part, at) in lesson.body" :key="at">
      <p v-if="typeof part === 'string'" class="prose"><LessonText :phrases="proseOf(part)" /></p>
      <ul v-else-if="Array.isArray(part)" class="prose">
        <li v-for="key in part" :key><LessonText :phrases="proseOf(key)" /></li>
      </ul>
      <FigureFrame v-else-if="isFigure(part)" :lesson="lesson.id" :figure="part" />
      <div v-else-if="'rule' in part" class="card rule">
        <p class="eyebrow">{{ t('learn.rule') }}</p>
        <p><LessonText :phrases="proseOf(part.rule)" /></p>
      </div>
      <h2 v-else class="heading">{{ say(lessonText(lesson.id, part.heading)) }}</h2>
    </template>
    <p v-if="lesson.credit" class="muted small">{{ t(`learn.credits.${lesson.credit}`) }}</p>
    <LessonExercise :exercise="lesson.exercise" @solved="markLesson(lesson.id, true)" />
    <LessonEnding :id="lesson.id" :is-done />
    <KeyHints :hints />
  </article>
</template>

<style scoped>
.lesson {
  align-items: center;
}

.lesson > * {
  width: min(100%, 800px);
}

/* The felt and its panel need more room than a column of prose. */
.lesson > :has([data-part='question']) {
  width: min(100%, 1180px);
}

@media (min-width: 800px) {
  /* At the smallest window this keeps the panel beside the felt. */
  .lesson > :has([data-part='question']) {
    width: min(100% + 24px, 1180px);
  }
}

.back {
  margin-left: -8px;
}

.done {
  gap: 6px;
  font-size: 14px;
}

.eyebrow {
  margin-top: 12px;
}

h1 {
  font-size: clamp(22px, 2.6vw, 32px);
}

.prose {
  font-size: 16px;
  line-height: 1.6;
}

.rule {
  border-left: 4px solid var(--accent);
  font-size: 19px;
  font-weight: 600;
  line-height: 1.4;
}

.rule .eyebrow {
  margin: 0 0 4px;
}

ul {
  display: grid;
  gap: 6px;
  padding-left: 22px;
}

.heading {
  margin: 12px 0 -6px;
}
</style>
