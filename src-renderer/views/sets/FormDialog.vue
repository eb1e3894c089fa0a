<script setup lang="ts">
/** A dialog that sends one form. A failure shows in it, and leaves what was typed. */
import '@renderer/styles/log-text.css'
import { ref, shallowRef } from 'vue'
import FailureNotice from '@renderer/components/controls/FailureNotice.vue'
import ModalDialog from '@renderer/components/controls/ModalDialog.vue'
import type { Failure, Result } from '@shared/result'
import { say } from '@shared/text'

const props = defineProps<{
  title: string
  action: string
  send: () => Promise<Result<unknown>>
  width?: number
  disabled?: boolean
  /** Says whether there is more to do after it was sent. */
  staysOpen?: () => boolean
}>()
const emit = defineEmits<{ close: [] }>()
defineSlots<{ default(): unknown; buttons?(): unknown }>()

const failure = shallowRef<Failure>()
const isSending = ref(false)

async function submit(): Promise<void> {
  if (isSending.value) return
  isSending.value = true
  const sent = await props.send().finally(() => (isSending.value = false))
  failure.value = sent.ok || sent.error.code === 'cancelled' ? undefined : sent.error
  if (sent.ok && !props.staysOpen?.()) emit('close')
}
</script>

<template>
  <ModalDialog :model-value="true" :title :width @update:model-value="emit('close')">
    <form class="stack log-text" @submit.prevent="submit">
      <slot />
      <FailureNotice v-if="failure" :message="say(failure)" />
      <div class="row spread">
        <button class="button primary" :disabled :aria-busy="isSending">{{ action }}</button>
        <slot name="buttons" />
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
form :deep(textarea) {
  height: auto;
  padding-block: 8px;
  resize: vertical;
}
</style>
