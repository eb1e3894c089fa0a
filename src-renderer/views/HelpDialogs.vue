<script setup lang="ts">
import { computed } from 'vue'
import KeyCaps from '@renderer/components/controls/KeyCaps.vue'
import ModalDialog from '@renderer/components/controls/ModalDialog.vue'
import GlossaryList from '@renderer/components/glossary/GlossaryList.vue'
import { MODIFIER, useShortcuts, type KeyHint } from '@renderer/composables/keys'
import { useShell } from '@renderer/stores/shell'
import { t } from '@shared/text'

const sections = computed((): Record<'answering' | 'answered' | 'table' | 'anywhere', KeyHint[]> => ({
  answering: [
    [['Left', 'Right', 'Up', 'Down'], t('help.answering.move')],
    [['6p', '147m'], t('help.answering.nameTiles')],
    [['1z', '7z'], t('help.answering.honours')],
    [['J'], t('help.answering.joker')],
    [['Space'], t('help.answering.pick')],
    [['Backspace'], t('help.answering.takeBack')],
    [['1', '2', '3', '4'], t('stuck.keys.choice')],
    [['Enter'], t('help.answering.answer')],
    [['F2'], t('stuck.keys.hint')],
    [['F3'], t('stuck.keys.unknown')],
    [['Esc'], t('help.answering.end')],
  ],
  answered: [
    [['S'], t('help.answered.star')],
    [['A'], t('help.answered.analyse')],
    [['L'], t('help.answered.lesson')],
    [['F'], t('help.answered.more')],
    [['C'], t('help.answered.copy')],
    [['R'], t('help.answered.retry')],
    [['N'], t('summary.repeatKey')],
  ],
  table: [
    [['Left', 'Right'], t('help.table.step')],
    [['Up', 'Down'], t('help.table.decisions')],
    [['P', 'N'], t('help.table.moments')],
    [['[', ']'], t('help.table.rounds')],
    [['H'], t('help.table.hands')],
    [['F'], t('help.table.guess')],
    [['D', 'A'], t('help.table.drill')],
  ],
  anywhere: [
    [[MODIFIER, '1'], t('help.anywhere.screen')],
    [[MODIFIER, 'Shift', 'C'], t('help.anywhere.copy')],
    [[MODIFIER, 'Shift', 'V'], t('help.anywhere.paste')],
    [[MODIFIER, '+', '-'], t('help.anywhere.zoom')],
    [['Esc'], t('help.anywhere.back')],
    [['G'], t('help.anywhere.glossary', { modifier: t(`keyboard.names.${MODIFIER}`) })],
    [['?'], t('help.anywhere.keys')],
  ],
}))

const shell = useShell()
useShortcuts({ '?': () => (shell.showsKeys = true), g: () => (shell.showsGlossary = true) })

// With Ctrl it also works in a text field, where a plain G is typing.
window.addEventListener('keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== 'g') return
  event.preventDefault()
  shell.showsGlossary = true
})
</script>

<template>
  <ModalDialog v-model="shell.showsKeys" :title="t('help.keys')" :width="600">
    <section v-for="(hints, section) in sections" :key="section" class="stack tight">
      <h3 class="eyebrow">{{ t(`help.${section}.title`) }}</h3>
      <dl>
        <template v-for="[keys, does] in hints" :key="does">
          <dt><KeyCaps :keys /></dt>
          <dd>{{ does }}</dd>
        </template>
      </dl>
    </section>
  </ModalDialog>
  <ModalDialog v-model="shell.showsGlossary" :title="t('help.glossary')" :width="760">
    <GlossaryList scrolls />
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
