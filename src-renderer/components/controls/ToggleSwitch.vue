<script setup lang="ts">
import { SwitchRoot } from 'reka-ui'

defineProps<{ label: string }>()
const model = defineModel<boolean>({ required: true })
</script>

<template>
  <SwitchRoot v-model="model" as-child>
    <button type="button" class="switch" :aria-label="label"><span class="thumb" /></button>
  </SwitchRoot>
</template>

<style scoped>
.switch {
  display: flex;
  flex: none;
  width: 42px;
  padding: 3px;
  border-radius: 99px;
  background: var(--outline);
}

.thumb {
  width: 18px;
  height: 18px;
  border-radius: 50%;
  background: var(--card);
  transition: translate 100ms;
}

.switch[aria-checked='true'] {
  background: var(--accent);
}

.switch[aria-checked='true'] .thumb {
  translate: 18px;
}
</style>
