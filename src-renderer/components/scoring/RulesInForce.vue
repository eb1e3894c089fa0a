<script setup lang="ts">
/** The name of a question's rules, and those of `options` in which they differ from the common ones. */
import { computed } from 'vue'
import { differingOptions, everyOption, PRESET_IDS, PRESETS, type Rules } from '@shared/mahjong/rules'
import { say, t } from '@shared/text'
import { ruleName } from '@shared/text/names'
import { rulesText } from './win-names'

const props = defineProps<{ rules: Rules; options: (keyof Rules)[] }>()

const all = computed(() => everyOption(props.rules))

/** Jokers are no part of a preset's game. */
const preset = computed(() =>
  PRESET_IDS.find((id) =>
    differingOptions(props.rules, PRESETS[id]).every((option) => option === 'jokerFifthCopy'),
  ),
)

const text = computed(() => {
  const unusual = differingOptions(props.rules, PRESETS.tenhou).filter((option) =>
    props.options.includes(option),
  )
  return t('questionRules.named', {
    name: preset.value ? t(`presets.${preset.value}`) : t('questionRules.house'),
    count: unusual.length,
    unusual: unusual.map((option) => say(ruleName(all.value, option))).join('; '),
  })
})
</script>

<template>
  <details class="muted small" data-testid="rules">
    <summary>{{ text }}</summary>
    <p>{{ rulesText(all, options) }}</p>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  cursor: pointer;
}
</style>
