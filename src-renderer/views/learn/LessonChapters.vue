<script setup lang="ts">
/** Lessons by chapter, as stops along a line. */
import { BookOpen, Check } from '@lucide/vue'
import { computed } from 'vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { handIn } from '@renderer/composables/notation'
import { LESSONS } from '@renderer/lessons'
import type { LessonId } from '@shared/app/lessons'
import { t } from '@shared/text'

const props = defineProps<{ ids: LessonId[]; done: string[]; next?: LessonId; numbered?: boolean }>()

const chapters = computed(() => {
  const lessons = LESSONS.filter(({ id }) => props.ids.includes(id))
  return new Map(lessons.map(({ chapter }) => [chapter, lessons.filter((each) => each.chapter === chapter)]))
})
</script>

<template>
  <div class="chapters">
    <section v-for="[chapter, lessons] in chapters" :key="chapter" class="card">
      <h2 class="eyebrow">{{ t(`learn.chapters.${chapter}`) }}</h2>
      <ol>
        <li v-for="{ id, cover } in lessons" :key="id" :class="{ done: done.includes(id) }">
          <RouterLink :to="`/learn/${id}`" :data-lesson="id" :aria-current="id === next ? 'step' : undefined">
            <span class="stop">
              <Check
                v-if="done.includes(id)"
                role="img"
                aria-hidden="false"
                :aria-label="t('learn.isDone')"
              />
              <template v-else-if="numbered">{{ ids.indexOf(id) + 1 }}</template>
              <BookOpen v-else />
            </span>
            <div class="words">
              <div class="row title">
                <h3>{{ t(`lessons.${id}.title`) }}</h3>
                <span v-if="id === next" class="chip">{{ t('learn.path.upNext') }}</span>
              </div>
              <p class="muted small">{{ t(`lessons.${id}.blurb`) }}</p>
            </div>
            <div class="cover" aria-hidden="true"><HandTiles :hand="handIn(cover)" :largest="24" /></div>
          </RouterLink>
        </li>
      </ol>
    </section>
  </div>
</template>

<style scoped>
.chapters {
  columns: 440px;
  column-gap: 16px;
  margin-bottom: -16px;
}

section {
  margin-bottom: 16px;
  padding: 14px 10px 8px;
  break-inside: avoid;
}

h2 {
  margin: 0 10px 4px;
}

ol {
  padding: 0;
  list-style: none;
}

a {
  position: relative;
  display: flex;
  align-items: center;
  gap: 14px;
  padding: 9px 10px;
  border-radius: 10px;
  text-decoration: none;
  color: inherit;
}

a:hover {
  background: var(--raised);
}

/* The line runs behind the stops, from the chapter's first to its last. */
a::before {
  content: '';
  position: absolute;
  inset: 0 auto 0 25px;
  width: 2px;
  background: var(--line);
}

li:first-child a::before {
  top: 50%;
}

li:last-child a::before {
  bottom: 50%;
}

.done a::before {
  background: var(--accent);
}

.stop {
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: 32px;
  height: 32px;
  border: 2px solid var(--line);
  border-radius: 50%;
  font-size: 13px;
  font-weight: 600;
  color: var(--muted);
  background: var(--card);
}

.done .stop {
  border-color: var(--accent);
  font-size: 16px;
  color: var(--on-accent);
  background: var(--accent);
}

[aria-current] .stop {
  border-color: var(--accent);
  color: var(--accent);
  box-shadow: 0 0 0 4px color-mix(in srgb, var(--accent) 22%, transparent);
}

.words {
  flex: 1;
  min-width: 0;
}

.title {
  gap: 0 8px;
}

.chip {
  font-size: 12px;
  font-weight: 600;
  color: var(--on-accent);
  background: var(--accent);
}

.cover {
  flex: none;
  width: 104px;
}

@media (max-width: 520px) {
  .cover {
    display: none;
  }
}
</style>
