<script setup lang="ts">
/** The game that a position is analysed in. `isScored` offers only those that Machi can score. */
import SelectField from '@renderer/components/controls/SelectField.vue'
import { optionsOf } from '@renderer/components/controls/options'
import { useAnalysed } from '@renderer/stores/analysed'
import { SCORED_VARIANTS, VARIANT_IDS, variantIdOf } from '@shared/mahjong/variant'
import { t } from '@shared/text'

defineProps<{ isScored?: boolean }>()

const analysed = useAnalysed()
</script>

<template>
  <SelectField
    :label="t('analyse.input.game')"
    :options="optionsOf(isScored ? SCORED_VARIANTS : VARIANT_IDS, (id) => t(`variants.${id}.short`))"
    :model-value="isScored ? variantIdOf(analysed.rules) : analysed.variant"
    @update:model-value="analysed.chooseVariant($event!)"
  />
</template>
