<script setup lang="ts">
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from '@lucide/vue'
import type { Component } from 'vue'

defineProps<{ keys: string[] }>()

/** The bundled font has no arrows. */
const ICONS: Record<string, Component> = { Left: ArrowLeft, Right: ArrowRight, Up: ArrowUp, Down: ArrowDown }
</script>

<template>
  <span class="keys">
    <kbd v-for="key in keys" :key>
      <component :is="ICONS[key]" v-if="ICONS[key]" role="img" :aria-label="`${key} arrow`" />
      <template v-else>{{ key }}</template>
    </kbd>
  </span>
</template>

<style scoped>
.keys {
  display: inline-flex;
  gap: 3px;
}
</style>
