<script setup lang="ts">
import type { KeyHint } from '@renderer/composables/keys'
import KeyCaps from './KeyCaps.vue'

defineProps<{ hints: KeyHint[] }>()
</script>

<template>
  <p class="row muted small">
    <span v-for="[keys, does] in hints" :key="does"><KeyCaps :keys /> {{ does }}</span>
  </p>
</template>
