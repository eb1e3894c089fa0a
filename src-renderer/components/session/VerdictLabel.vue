<script lang="ts">
import { Check, EqualApproximately, Eye, Lightbulb, OctagonX, X } from '@lucide/vue'
import type { Component } from 'vue'
import type { AnswerMark } from '@shared/drills/help'
import { t } from '@shared/text'

export const VERDICT_LOOKS: Record<AnswerMark, { icon: Component; colour: string }> = {
  best: { icon: Check, colour: 'var(--best)' },
  close: { icon: EqualApproximately, colour: 'var(--close)' },
  mistake: { icon: X, colour: 'var(--mistake)' },
  blunder: { icon: OctagonX, colour: 'var(--blunder)' },
  hint: { icon: Lightbulb, colour: 'var(--helped)' },
  shown: { icon: Eye, colour: 'var(--helped)' },
}
</script>

<script setup lang="ts">
defineProps<{ verdict: AnswerMark; text?: string; pill?: boolean }>()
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
