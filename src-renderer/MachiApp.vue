<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { useFocusKeeper } from './composables/focus'
import { guardGestures, markNewView } from './composables/gestures'
import { useQuestionText } from './stores/question-text'
import { useSession } from './stores/session'
import { useSets } from './stores/sets'
import AboutDialog from './views/AboutDialog.vue'
import AppNotices from './views/AppNotices.vue'
import AppSidebar from './views/AppSidebar.vue'
import DropZone from './views/DropZone.vue'
import HelpDialogs from './views/HelpDialogs.vue'
import DataDialogs from './views/data/DataDialogs.vue'

const AddToSetDialog = defineAsyncComponent(() => import('./views/sets/AddToSetDialog.vue'))

const route = useRoute()
const session = useSession()
const sets = useSets()
/** A question fills the window. */
const isAtTable = computed(() => route.path === '/session' && session.isUnderWay)
const main = useTemplateRef('main')

useQuestionText().followMenu()
useFocusKeeper()
guardGestures()

// A new screen starts at its top, and Tab goes on from there and not from the sidebar.
watch([() => route.matched[0], () => route.params.id], () => {
  markNewView()
  main.value?.scrollTo(0, 0)
  main.value?.focus()
})
</script>

<template>
  <div class="app" :class="{ 'at-table': isAtTable }">
    <AppSidebar v-show="!isAtTable" />
    <main ref="main" tabindex="-1">
      <div class="page"><RouterView /></div>
    </main>
    <AppNotices />
    <HelpDialogs />
    <DataDialogs />
    <DropZone />
    <AboutDialog />
    <AddToSetDialog v-if="sets.offered" />
  </div>
</template>

<style scoped>
.app {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  height: 100vh;
}

main {
  position: relative;
  overflow: auto;
  scroll-padding-block: 12px;
  scrollbar-gutter: stable;
  scrollbar-width: thin;
}

.page {
  max-width: max(1180px, 76vw);
  margin-inline: auto;
  padding: 18px 18px 28px 26px;
}

@media (max-width: 700px) {
  .app {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .page {
    padding: 10px;
  }
}

.app.at-table {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.at-table main {
  scrollbar-gutter: auto;
}

.at-table .page {
  max-width: none;
  padding: 0;
}
</style>
