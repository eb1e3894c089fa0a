<script setup lang="ts">
/** A row of small whole numbers, one of which is chosen: by a click, or by its digit or the arrows and then Enter. */
import { useTemplateRef } from 'vue'
import { useDigitFocus, useRovingFocus } from '@renderer/composables/focus'

defineProps<{ label: string; choices: { value: number; caption: string }[] }>()
defineEmits<{ pick: [value: number] }>()

const root = useTemplateRef('root')
useRovingFocus(root, () => true)
useDigitFocus(root, () => true)
</script>

<template>
  <div ref="root" class="choices" role="group" :aria-label="label" tabindex="-1">
    <button
      v-for="{ value, caption } in choices"
      :key="value"
      :data-value="value"
      @click="$emit('pick', value)"
    >
      <b>{{ value }}</b> <span class="muted small">{{ caption }}</span>
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 8px;
}

button {
  display: grid;
  padding: 10px 2px;
  border-radius: 10px;
  background: var(--raised);
}

button:hover {
  box-shadow: inset 0 0 0 2px var(--accent);
}

b {
  font-size: 26px;
  line-height: 1.2;
}
</style>
