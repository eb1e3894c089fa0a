<script setup lang="ts">
import { ClipboardPaste } from '@lucide/vue'
import { onBeforeUnmount, onMounted } from 'vue'
import { isForPage } from '@renderer/composables/keys'
import { useQuestionText } from '@renderer/stores/question-text'

const questionText = useQuestionText()

function onPaste(event: ClipboardEvent): void {
  if (!isForPage(event)) return
  event.preventDefault()
  void questionText.askFromClipboard()
}
onMounted(() => window.addEventListener('paste', onPaste))
onBeforeUnmount(() => window.removeEventListener('paste', onPaste))
</script>

<template>
  <p class="row">
    <button class="button" @click="questionText.askFromClipboard"><ClipboardPaste /> Paste a question</button>
    <span class="muted small">Try one that you or another player copied from Machi.</span>
  </p>
</template>
