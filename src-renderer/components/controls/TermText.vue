<script setup lang="ts">
/** A term in the player's language of terms, with the other at hand. */
import { computed } from 'vue'
import { bothNames, capital, TERMS, type TermId } from '@renderer/composables/words'

const props = defineProps<{ id: TermId; capitalised?: boolean }>()
const names = computed(() => bothNames(TERMS[props.id][0], TERMS[props.id][1]))
</script>

<template>
  <span class="term" :title="names[1]">{{ capitalised ? capital(names[0]) : names[0] }}</span>
</template>

<style scoped>
.term {
  text-decoration: underline dotted color-mix(in srgb, currentColor 45%, transparent) 1px;
  text-underline-offset: 0.25em;
  cursor: help;
}
</style>
