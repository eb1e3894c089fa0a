<script setup lang="ts">
import '@renderer/styles/log-text.css'
import { ChevronLeft, FolderOpen, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { SETS_PATH, useSets } from '@renderer/stores/sets'
import { t } from '@shared/text'
import SetJob from './SetJob.vue'
import WordsDialog from './WordsDialog.vue'

const sets = useSets()
const creates = ref(false)

const groups = computed(() =>
  (['own', 'received', 'starter'] as const)
    .map((origin) => ({ origin, listed: sets.list?.filter((set) => set.origin === origin) ?? [] }))
    .filter(({ listed }) => listed.length),
)

void sets.load()
</script>

<template>
  <div class="stack log-text">
    <header class="row">
      <RouterLink class="button quiet" to="/practice" :aria-label="t('sets.back')" :title="t('sets.back')"
        ><ChevronLeft
      /></RouterLink>
      <h1>{{ t('sets.title') }}</h1>
      <button class="button" @click="sets.open('file')"><FolderOpen /> {{ t('sets.open') }}</button>
      <button class="button primary" @click="creates = true"><Plus /> {{ t('sets.create') }}</button>
    </header>
    <p class="muted">{{ t('sets.about') }}</p>
    <SetJob of="open" class="card" />
    <section v-for="{ origin, listed } in groups" :key="origin" class="stack tight">
      <h2 class="eyebrow">{{ t(`sets.origins.${origin}`) }}</h2>
      <div class="cards">
        <article
          v-for="{ id, title, description, counts } in listed"
          :key="id"
          class="card stack tight"
          data-testid="set"
        >
          <h3>
            <RouterLink class="whole" :to="`${SETS_PATH}/${id}`"
              ><bdi>{{ title }}</bdi></RouterLink
            >
          </h3>
          <p class="muted small about">
            <bdi>{{ description }}</bdi>
          </p>
          <progress class="bar" :value="counts.solved" :max="counts.all || 1" aria-hidden="true" />
          <p class="small">{{ t('sets.counts', counts) }}</p>
        </article>
      </div>
    </section>
    <WordsDialog v-if="creates" @close="creates = false" />
  </div>
</template>

<style scoped>
h1 {
  flex: 1;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
  gap: 12px;
}

article {
  overflow-wrap: anywhere;
}

.whole {
  color: inherit;
  text-decoration: none;
}

.about {
  display: -webkit-box;
  margin-bottom: auto;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

progress {
  width: 100%;
}
</style>
