<script setup lang="ts">
import ModalDialog from '@renderer/components/controls/ModalDialog.vue'
import GlossaryList from '@renderer/components/glossary/GlossaryList.vue'
import { useShortcuts } from '@renderer/composables/keys'
import { useShell } from '@renderer/stores/shell'

const shell = useShell()
useShortcuts({ g: () => (shell.showsGlossary = true) })

// With Ctrl it also works in a text field, where a plain G is typing.
window.addEventListener('keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== 'g') return
  event.preventDefault()
  shell.showsGlossary = true
})
</script>

<template>
  <ModalDialog v-model="shell.showsGlossary" title="Glossary" :width="760">
    <GlossaryList scrolls />
  </ModalDialog>
</template>
