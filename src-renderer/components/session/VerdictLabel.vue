<script setup lang="ts">
import type { Verdict } from '@shared/drills/spec'
import { VERDICT_LOOKS } from './verdicts'

defineProps<{ verdict: Verdict; text?: string }>()
</script>

<template>
  <span class="verdict" :style="{ color: VERDICT_LOOKS[verdict].colour }">
    <component :is="VERDICT_LOOKS[verdict].icon" :stroke-width="2.75" />
    {{ text ?? VERDICT_LOOKS[verdict].name }}
  </span>
</template>

<style scoped>
.verdict {
  font-weight: 650;
  white-space: nowrap;
}
</style>
