<script setup lang="ts">
import { BookA } from '@lucide/vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { handIn } from '@renderer/composables/notation'
import { CHAPTERS, LESSONS } from '@renderer/lessons'
</script>

<template>
  <div class="stack learn">
    <header class="row spread">
      <h1>Learn</h1>
      <RouterLink to="/learn/glossary" class="button"><BookA /> Glossary</RouterLink>
    </header>
    <section v-for="(_, name) in CHAPTERS" :key="name" class="stack tight">
      <h2 class="eyebrow">{{ name }}</h2>
      <div class="cards">
        <RouterLink
          v-for="lesson in LESSONS.filter(({ chapter }) => chapter === name)"
          :key="lesson.id"
          :to="`/learn/${lesson.id}`"
          class="card lesson"
          :data-lesson="lesson.id"
        >
          <div class="words">
            <h3>{{ LESSONS.indexOf(lesson) + 1 }}. {{ lesson.title }}</h3>
            <p class="muted small">{{ lesson.blurb }}</p>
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
