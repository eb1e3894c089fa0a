<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { useNotebook } from '@renderer/stores/notebook'
import NotebookFilters from './NotebookFilters.vue'
import NotebookItem from './NotebookItem.vue'

const notebook = useNotebook()

const isFiltered = computed(() => {
  const { sort, ...filters } = notebook.query
  return Object.values(filters).some(Boolean)
})
const ids = computed(() => notebook.page?.items.map(({ id }) => id) ?? [])

void notebook.open()
</script>

<template>
  <section v-if="notebook.page" class="stack notebook" aria-label="Notebook">
    <div class="row spread">
      <h2>Notebook</h2>
      <button v-if="ids.length > 1" class="button quiet" @click="notebook.retry(ids)">
        <RotateCcw /> Retry these {{ ids.length }}
      </button>
    </div>
    <NotebookFilters />
    <div v-if="!ids.length" class="card empty">
      <h3>{{ isFiltered ? 'Nothing matches these filters' : 'No mistakes yet' }}</h3>
      <p v-if="isFiltered" class="muted">Widen them to see more.</p>
      <p v-else class="muted">
        What you get wrong is kept here. You can also star a question with <kbd>S</kbd>, or add a position
        from Analyse.
      </p>
    </div>
    <ul v-else class="stack tight">
      <NotebookItem v-for="item in notebook.page.items" :key="item.id" :item />
    </ul>
    <button v-if="notebook.page.next" class="button" @click="notebook.load(notebook.page.next)">
      Show more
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
