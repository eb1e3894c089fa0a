<script setup lang="ts">
import { ChevronLeft, ChevronRight, Target } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import KeyHints from '@renderer/components/controls/KeyHints.vue'
import { useShortcuts, type KeyHint } from '@renderer/composables/keys'
import { LESSONS } from '@renderer/lessons'
import FigureFrame from '@renderer/lessons/figures/FigureFrame.vue'
import { isFigure, lessonText } from '@renderer/lessons/lesson'
import { useSession } from '@renderer/stores/session'
import { say, t } from '@shared/text'
import LessonExercise from './LessonExercise.vue'
import LessonText from './LessonText.vue'

const props = defineProps<{ id: string }>()

const router = useRouter()
const session = useSession()
const title = useTemplateRef('title')

const index = LESSONS.findIndex(({ id }) => id === props.id)
const lesson = LESSONS[index]
const next = LESSONS[index + 1]
const onward = next ? `/learn/${next.id}` : '/learn'

const hints = computed((): KeyHint[] => [
  [['T'], t('learn.keys.tryHand')],
  [['N'], t('learn.keys.next')],
  [['G'], t('learn.keys.glossary')],
  [['Esc'], t(session.isUnderWay ? 'learn.keys.backToSession' : 'learn.keys.back')],
])

useShortcuts({ n: () => router.push(onward) })

onMounted(() => {
  if (!lesson) return void router.replace('/learn')
  document.querySelector('main')?.scrollTo(0, 0)
  title.value!.focus()
})
</script>

<template>
  <article v-if="lesson" class="stack lesson">
    <header>
      <div class="row spread">
        <p class="eyebrow">
          {{
            t('learn.place', {
              chapter: t(`learn.chapters.${lesson.chapter}`),
              number: index + 1,
              count: LESSONS.length,
            })
          }}
        </p>
        <RouterLink to="/learn" class="button quiet"><ChevronLeft /> {{ t('learn.allLessons') }}</RouterLink>
      </div>
      <h1 ref="title" tabindex="-1">{{ t(`lessons.${lesson.id}.title`) }}</h1>
    </header>
    <template v-for="(part, at) in lesson.body" :key="at">
      <p v-if="typeof part === 'string'" class="prose"><LessonText :of="lessonText(lesson.id, part)" /></p>
      <ul v-else-if="Array.isArray(part)" class="prose">
        <li v-for="key in part" :key><LessonText :of="lessonText(lesson.id, key)" /></li>
      </ul>
      <FigureFrame v-else-if="isFigure(part)" :lesson="lesson.id" :figure="part" />
      <h2 v-else class="heading">{{ say(lessonText(lesson.id, part.heading)) }}</h2>
    </template>
    <p v-if="lesson.credit" class="muted small">{{ t(`learn.credits.${lesson.credit}`) }}</p>
    <LessonExercise :exercise="lesson.exercise" />
    <footer class="row spread">
      <button class="button" @click="session.start({ source: 'lesson', lesson: lesson.id })">
        <Target /> {{ t('learn.practise', { drill: t(`drills.${lesson.exercise.kind}.title`) }) }}
      </button>
      <RouterLink :to="onward" class="button">
        {{ next ? t('learn.next', { title: t(`lessons.${next.id}.title`) }) : t('learn.allLessons') }}
        <ChevronRight />
      </RouterLink>
    </footer>
    <KeyHints :hints />
  </article>
</template>

<style scoped>
.lesson {
  max-width: 820px;
  margin-inline: auto;
}

.prose {
  max-width: 72ch;
  font-size: 16px;
  line-height: 1.6;
}

ul {
  padding-left: 22px;
}

.heading {
  margin: 12px 0 -6px;
}
</style>
