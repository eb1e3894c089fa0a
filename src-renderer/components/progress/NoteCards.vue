<script setup lang="ts">
/** A row of cards that say what a screen will hold, in place of an empty list or chart. */
import type { Component } from 'vue'
import type { Message } from '@shared/text/message'
import SentenceText from '../controls/SentenceText.vue'

export interface Note {
  icon: Component
  title: string
  text: Message
}

defineProps<{ notes: Note[] }>()
</script>

<template>
  <ul>
    <li v-for="{ icon, title, text } in notes" :key="title" class="card stack tight">
      <span class="icon"><component :is="icon" /></span>
      <h3>{{ title }}</h3>
      <p class="muted"><SentenceText :of="text" /></p>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(200px, 100%), 1fr));
  gap: 14px;
  padding: 0;
}

.icon {
  display: grid;
  place-items: center;
  width: 42px;
  height: 42px;
  border-radius: 50%;
  font-size: 19px;
  color: var(--accent);
  background: color-mix(in srgb, var(--accent) 14%, transparent);
}
</style>
