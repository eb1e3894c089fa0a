<script setup lang="ts">
import { BookA } from '@lucide/vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { handIn } from '@renderer/composables/notation'
import { LESSONS } from '@renderer/lessons'
import { t } from '@shared/text'

const CHAPTER_IDS = new Set(LESSONS.map(({ chapter }) => chapter))
</script>

<template>
  <div class="stack learn">
    <header class="row spread">
      <h1>{{ t('learn.title') }}</h1>
      <RouterLink to="/learn/glossary" class="button"><BookA /> {{ t('glossary.title') }}</RouterLink>
    </header>
    <section v-for="id in CHAPTER_IDS" :key="id" class="stack tight">
      <h2 class="eyebrow">{{ t(`learn.chapters.${id}`) }}</h2>
      <div class="cards">
        <RouterLink
          v-for="lesson in LESSONS.filter(({ chapter }) => chapter === id)"
          :key="lesson.id"
          :to="`/learn/${lesson.id}`"
          class="card lesson"
          :data-lesson="lesson.id"
        >
          <div class="words">
            <h3>
              {{
                t('learn.numbered', {
                  number: LESSONS.indexOf(lesson) + 1,
                  title: t(`lessons.${lesson.id}.title`),
                })
              }}
            </h3>
            <p class="muted small">{{ t(`lessons.${lesson.id}.blurb`) }}</p>
          </div>
          <div class="cover" aria-hidden="true"><HandTiles :hand="handIn(lesson.cover)" :largest="24" /></div>
        </RouterLink>
      </div>
    </section>
  </div>
</template>

<style scoped>
.learn {
  gap: 20px;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
  gap: 12px;
}

.lesson {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 12px 16px;
  text-decoration: none;
  color: inherit;
}

.lesson:hover {
  box-shadow: 0 0 0 2px var(--accent);
}

.words {
  flex: 1;
}

.cover {
  width: 104px;
}
</style>
