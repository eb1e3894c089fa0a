<script setup lang="ts">
import KeyCaps from '@renderer/components/controls/KeyCaps.vue'
import ModalDialog from '@renderer/components/controls/ModalDialog.vue'
import { MODIFIER, useShortcuts, type KeyHint } from '@renderer/composables/keys'
import { useShell } from '@renderer/stores/shell'

const SECTIONS: Record<string, KeyHint[]> = {
  Answering: [
    [['Left', 'Right', 'Up', 'Down'], 'Move among the tiles'],
    [['6p', '147m'], 'Name tiles: m characters, p circles, s bamboo, z honours'],
    [['1z', '7z'], 'East, South, West, North, White, Green, Red'],
    [['J'], 'Move to a joker'],
    [['Space'], 'Pick a wait, or put it back'],
    [['Backspace'], 'Take back the last digit or wait'],
    [['Enter'], 'Answer, and then move on'],
    [['Esc'], 'End the session'],
  ],
  'After an answer': [
    [['S'], 'Star the question, so that it comes back in Review'],
    [['A'], 'Open in Analyse'],
    [['L'], 'Read the lesson'],
    [['C'], 'Copy this question'],
    [['R'], 'Retry the mistakes, on the summary'],
  ],
  'At the table of a game': [
    [['Left', 'Right'], 'Step back and on'],
    [['Up', 'Down'], 'Your last and next discard'],
    [['P', 'N'], 'The last and next mistake'],
    [['[', ']'], 'The last and next round'],
    [['H'], 'Show all hands'],
    [['R', 'A'], 'Send to Review, open in Analyse'],
  ],
  Anywhere: [
    [[MODIFIER, '1'], 'Go to a screen by its place in the sidebar'],
    [[MODIFIER, 'Shift', 'C'], 'Copy this question, even before you answer'],
    [[MODIFIER, 'Shift', 'V'], 'Ask a copied question'],
    [[MODIFIER, '+', '-'], 'Zoom in or out'],
    [['Esc'], 'From Analyse or Learn, go back to the session'],
    [['G'], `Open the glossary; with ${MODIFIER}, also from a text field`],
    [['?'], 'This list'],
  ],
}

const shell = useShell()
useShortcuts({ '?': () => (shell.showsKeys = true) })
</script>

<template>
  <ModalDialog v-model="shell.showsKeys" title="Keys" :width="600">
    <section v-for="(hints, title) in SECTIONS" :key="title" class="stack tight">
      <h3 class="eyebrow">{{ title }}</h3>
      <dl>
        <template v-for="[keys, does] in hints" :key="does">
          <dt><KeyCaps :keys /></dt>
          <dd>{{ does }}</dd>
        </template>
      </dl>
    </section>
  </ModalDialog>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 130px 1fr;
  gap: 4px 10px;
  font-size: 14px;
}
</style>
