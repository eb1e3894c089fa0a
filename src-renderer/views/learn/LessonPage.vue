<script setup lang="ts">
import { ChevronLeft, ChevronRight, Target } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import KeyHints from '@renderer/components/controls/KeyHints.vue'
import { useShortcuts, type KeyHint } from '@renderer/composables/keys'
import { LESSONS } from '@renderer/lessons'
import FigureFrame from '@renderer/lessons/figures/FigureFrame.vue'
import { isFigure } from '@renderer/lessons/lesson'
import { useSession } from '@renderer/stores/session'
import { specOf } from '@shared/drills'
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

const hints: KeyHint[] = [
  [['T'], 'try a hand'],
  [['N'], 'next lesson'],
  [['G'], 'glossary'],
  [['Esc'], session.isUnderWay ? 'back to the session' : 'back'],
]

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
        <p class="eyebrow">{{ lesson.chapter }} · Lesson {{ index + 1 }} of {{ LESSONS.length }}</p>
        <RouterLink to="/learn" class="button quiet"><ChevronLeft /> All lessons</RouterLink>
      </div>
      <h1 ref="title" tabindex="-1">{{ lesson.title }}</h1>
    </header>
    <template v-for="(block, at) in lesson.body" :key="at">
      <p v-if="typeof block === 'string'" class="prose"><LessonText :prose="block" /></p>
      <ul v-else-if="Array.isArray(block)" class="prose">
        <li v-for="prose in block" :key="prose"><LessonText :prose /></li>
      </ul>
      <FigureFrame v-else-if="isFigure(block)" :figure="block" />
      <h2 v-else class="heading">{{ block.heading }}</h2>
    </template>
    <p v-if="lesson.credit" class="muted small">{{ lesson.credit }}</p>
    <LessonExercise :exercise="lesson.exercise" />
    <footer class="row spread">
      <button class="button" @click="session.startDrill(lesson.exercise.kind)">
        <Target /> Practise: {{ specOf(lesson.exercise.kind).title }}
      </button>
      <RouterLink :to="onward" class="button">
        {{ next ? `Next: ${next.title}` : 'All lessons' }} <ChevronRight />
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
