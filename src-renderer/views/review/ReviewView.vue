<script setup lang="ts">
import { useReview } from '@renderer/stores/review'
import DueToday from './DueToday.vue'
import FlaggedThemes from './FlaggedThemes.vue'
import NotebookList from './NotebookList.vue'

void useReview().refresh()
</script>

<template>
  <div class="stack">
    <h1>Review</h1>
    <DueToday />
    <FlaggedThemes />
    <NotebookList />
  </div>
</template>
