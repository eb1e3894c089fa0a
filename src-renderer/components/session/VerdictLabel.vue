<script lang="ts">
import { Check, EqualApproximately, OctagonX, X } from '@lucide/vue'
import type { Component } from 'vue'
import type { Verdict } from '@shared/drills/spec'
import { t } from '@shared/text'

export const VERDICT_LOOKS: Record<Verdict, { icon: Component; colour: string }> = {
  best: { icon: Check, colour: 'var(--best)' },
  close: { icon: EqualApproximately, colour: 'var(--close)' },
  mistake: { icon: X, colour: 'var(--mistake)' },
  blunder: { icon: OctagonX, colour: 'var(--blunder)' },
}
</script>

<script setup lang="ts">
defineProps<{ verdict: Verdict; text?: string; pill?: boolean }>()
</script>

<template>
  <span class="verdict" :class="{ pill }" :style="{ color: VERDICT_LOOKS[verdict].colour }">
    <component :is="VERDICT_LOOKS[verdict].icon" :stroke-width="2.75" />
    {{ text ?? t(`verdicts.${verdict}`) }}
  </span>
</template>

<style scoped>
.verdict {
  font-weight: 650;
  white-space: nowrap;
}

.pill {
  padding: 2px 12px 2px 9px;
  border-radius: 99px;
  font-size: 0.94em;
  background: color-mix(in srgb, currentColor 11%, transparent);
}
</style>
