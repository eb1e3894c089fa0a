<script setup lang="ts">
/** The name of a question's rules, which opens on how they set each of `options`. */
import type { Rules } from '@shared/mahjong/rules'
import { rulesText, rulesTitle } from './rules-in-force'

defineProps<{ rules: Rules; options: (keyof Rules)[] }>()
</script>

<template>
  <details class="muted small" data-testid="rules">
    <summary>{{ rulesTitle(rules, options) }}</summary>
    <p>{{ rulesText(rules, options) }}</p>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  cursor: pointer;
}
</style>
