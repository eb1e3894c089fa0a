<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue'
import KeyHints from '@renderer/components/controls/KeyHints.vue'
import GlossaryList from '@renderer/components/glossary/GlossaryList.vue'
import { MODIFIER } from '@renderer/composables/keys'
</script>

<template>
  <div class="stack">
    <header class="row spread">
      <h1>Glossary</h1>
      <RouterLink to="/learn" class="button quiet"><ChevronLeft /> All lessons</RouterLink>
    </header>
    <KeyHints
      :hints="[
        [['G'], 'opens this over any screen'],
        [[MODIFIER, 'G'], 'also from a text field'],
      ]"
    />
    <GlossaryList class="card" />
  </div>
</template>
