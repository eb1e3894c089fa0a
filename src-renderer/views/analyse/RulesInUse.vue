<script setup lang="ts">
/** The rules that Analyse follows: the player's own, or those that came with the hand, which can be dropped. */
import { computed } from 'vue'
import { rulesText } from '@renderer/components/scoring/rules-in-force'
import { useAnalysed } from '@renderer/stores/analysed'
import { useSettings } from '@renderer/stores/settings'
import { differingOptions, PRESETS, resolveRules, rulesSchema, type Rules } from '@shared/mahjong/rules'
import { variantIdOf } from '@shared/mahjong/variant'
import { t } from '@shared/text'
import WarningNote from './WarningNote.vue'

const analysed = useAnalysed()
const settings = useSettings()

const textOf = (options: (keyof Rules)[]): string => rulesText(analysed.rules, options)
const apartFrom = (other: Rules): string => textOf(differingOptions(analysed.rules, other))
const preset = computed(() => settings.values.rules.preset ?? 'tenhou')
const notOwn = computed(() =>
  apartFrom(resolveRules({ ...settings.values.rules, variant: variantIdOf(analysed.rules) })),
)
const changes = computed(() => apartFrom(PRESETS[preset.value]))
</script>

<template>
  <WarningNote v-if="notOwn" class="other" data-testid="rules-in-use">
    {{ t('analyse.rules.other', { rules: notOwn }) }}
    <button class="link" @click="analysed.useOwnRules">{{ t('analyse.rules.useOwn') }}</button>
  </WarningNote>
  <RouterLink
    v-else
    class="small"
    to="/settings"
    data-testid="rules-in-use"
    :title="textOf(rulesSchema.keyof().options)"
  >
    {{
      t(changes ? 'analyse.rules.changed' : 'analyse.rules.own', { preset: t(`presets.${preset}`), changes })
    }}
  </RouterLink>
</template>

<style scoped>
.other {
  width: 100%;
}

.link {
  font-weight: 600;
  text-decoration: underline;
}
</style>
