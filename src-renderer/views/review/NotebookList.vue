<script setup lang="ts">
import { CalendarClock, NotebookPen, RotateCcw, Star } from '@lucide/vue'
import { computed } from 'vue'
import NoteCards from '@renderer/components/progress/NoteCards.vue'
import { useNotebook } from '@renderer/stores/notebook'
import type { Day } from '@shared/app/days'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import NotebookFilter from './NotebookFilter.vue'
import NotebookItem from './NotebookItem.vue'

const HOW_IT_WORKS = [
  ['kept', NotebookPen],
  ['asked', CalendarClock],
  ['added', Star],
] as const

defineProps<{ today: Day }>()

const notebook = useNotebook()

const isFiltered = computed(() => {
  const { sort, ...filters } = notebook.query
  return Object.values(filters).some(Boolean)
})
const notes = computed(() =>
  HOW_IT_WORKS.map(([step, icon]) => ({
    icon,
    title: t(`notebook.empty.${step}.title`),
    text: message(`notebook.empty.${step}.text`),
  })),
)
const ids = computed(() => notebook.page?.items.map(({ id }) => id) ?? [])

void notebook.open()
</script>

<template>
  <section v-if="notebook.page" class="stack notebook" :aria-label="t('notebook.title')">
    <div class="row spread">
      <h2>{{ t('notebook.title') }}</h2>
      <button v-if="ids.length > 1" class="button quiet" @click="notebook.retry(ids)">
        <RotateCcw /> {{ t('notebook.retryAll', { count: ids.length }) }}
      </button>
    </div>
    <NotebookFilter v-if="notebook.hasItems" :today />
    <NoteCards v-if="!ids.length && !(isFiltered && notebook.hasItems)" :notes />
    <div v-else-if="!ids.length" class="card empty">
      <h3>{{ t('notebook.noMatch') }}</h3>
      <p class="muted">{{ t('notebook.noMatchHint') }}</p>
    </div>
    <ul v-else class="stack tight">
      <NotebookItem v-for="item in notebook.page.items" :key="item.id" :item />
    </ul>
    <button v-if="notebook.page.next" class="button" @click="notebook.load(notebook.page.next)">
      {{ t('controls.showMore') }}
    </button>
  </section>
</template>

<style scoped>
.notebook {
  gap: 10px;
  margin-top: 6px;
}

ul {
  padding: 0;
}
</style>
