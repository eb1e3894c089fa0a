<script setup lang="ts">
/** The two ways on from a lesson. Taking either from here marks the lesson as done. */
import { ArrowRight, Target } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { useShortcuts } from '@renderer/composables/keys'
import { markLesson } from '@renderer/stores/lessons'
import { useSession } from '@renderer/stores/session'
import { useSettings } from '@renderer/stores/settings'
import { lessonAfter, type LessonId } from '@shared/app/lessons'
import { LESSON_QUESTIONS } from '@shared/app/session'
import { t } from '@shared/text'

const props = defineProps<{ id: LessonId; isDone: boolean }>()

const router = useRouter()
const session = useSession()
const settings = useSettings()
const root = useTemplateRef('root')

const next = computed(() => lessonAfter(settings.values, props.id))
const onward = computed(() => (next.value ? `/learn/${next.value}` : '/learn'))

/** The key, if it is pressed further up the page, skips the lesson, and does not finish it. */
function finish(): void {
  if (root.value!.getBoundingClientRect().top < window.innerHeight) void markLesson(props.id, true)
}

function practise(): Promise<void> {
  finish()
  return session.start({ source: 'lesson', lesson: props.id })
}

function goOn(): Promise<unknown> {
  finish()
  return router.push(onward.value)
}

useShortcuts({ n: goOn })
</script>

<template>
  <footer ref="root" class="stack tight">
    <h2>{{ t(isDone ? 'learn.ending.doneHeading' : 'learn.ending.heading') }}</h2>
    <div class="ways">
      <button class="card way practise" @click="practise">
        <span>
          <b>{{ t('learn.ending.practise') }}</b>
          <span class="small">{{ t('learn.ending.practiseNote', { count: LESSON_QUESTIONS }) }}</span>
        </span>
        <Target />
      </button>
      <RouterLink :to="onward" class="card way" @click="finish">
        <span>
          <b>{{ t(next ? 'learn.ending.next' : 'learn.ending.finish') }}</b>
          <span class="muted small">{{
            next ? t(`lessons.${next}.title`) : t('learn.ending.finishNote')
          }}</span>
        </span>
        <ArrowRight />
      </RouterLink>
    </div>
  </footer>
</template>

<style scoped>
footer {
  margin-top: 12px;
}

.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
  gap: 12px;
}

.way {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  font-size: 17px;
  text-align: left;
  text-decoration: none;
  color: inherit;
}

.way > span {
  display: grid;
}

.way:hover {
  box-shadow: 0 0 0 2px var(--accent);
}

.practise {
  color: var(--on-accent);
  background: var(--accent);
}
</style>
