<script setup lang="ts" generic="Value">
/** A value that is typed, and saved on Enter or on leaving the field. Text that cannot be read stays, with why. */
import { ref, watch } from 'vue'
import SettingRow from '@renderer/components/controls/SettingRow.vue'
import type { Result } from '@shared/result'
import { say, t } from '@shared/text'

const props = defineProps<{
  label: string
  hint: string
  shown: string
  read: (text: string) => Result<Value>
}>()
const emit = defineEmits<{ save: [value: Value] }>()

const text = ref('')
const problem = ref<string>()

watch(
  () => props.shown,
  (shown) => {
    text.value = shown
    problem.value = undefined
  },
  { immediate: true },
)

function save(): void {
  const value = props.read(text.value)
  problem.value = value.ok ? undefined : say(value.error)
  if (value.ok) emit('save', value.value)
}
</script>

<template>
  <SettingRow :label :hint :problem="problem && t('settings.unchanged', { problem, value: shown })">
    <input
      v-model="text"
      class="input"
      :aria-label="label"
      :aria-invalid="!!problem"
      maxlength="40"
      @change="save"
    />
  </SettingRow>
</template>

<style scoped>
.input {
  width: 100px;
  text-align: right;
}
</style>
