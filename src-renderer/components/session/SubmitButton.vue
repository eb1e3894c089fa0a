<script lang="ts">
/** The id of a question's form, which a button outside it can send. */
export const ANSWER_FORM = 'answer'
</script>

<script setup lang="ts">
/** The wide button at the foot of the panel, which does what Enter does. */
import { CornerDownLeft } from '@lucide/vue'
</script>

<template>
  <button class="button primary wide"><slot /> <CornerDownLeft /></button>
</template>

<style scoped>
.wide {
  min-height: clamp(36px, 6vh, 56px);
  border-radius: 11px;
  font-size: 1.05em;
}
</style>
