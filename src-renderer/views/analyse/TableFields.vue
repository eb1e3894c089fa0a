<script setup lang="ts">
/** The game, the winds, and the lists of tiles beside the hand. The slot adds fields to the row. */
import SegmentedControl from '@renderer/components/controls/SegmentedControl.vue'
import SelectField from '@renderer/components/controls/SelectField.vue'
import { optionsOf, windOptions } from '@renderer/components/controls/options'
import { useAnalysed } from '@renderer/stores/analysed'
import { SCORED_VARIANTS, VARIANT_IDS, variantIdOf } from '@shared/mahjong/variant'
import { parseTiles } from '@shared/notation'
import { t } from '@shared/text'

defineProps<{ lists: readonly ('dora' | 'ura' | 'ownDiscards' | 'seen')[]; isScored?: boolean }>()

const analysed = useAnalysed()
</script>

<template>
  <div class="row">
    <SelectField
      :label="t('analyse.input.game')"
      :options="optionsOf(isScored ? SCORED_VARIANTS : VARIANT_IDS, (id) => t(`variants.${id}.name`))"
      :model-value="isScored ? variantIdOf(analysed.rules) : analysed.variant"
      @update:model-value="analysed.chooseVariant($event!)"
    />
    <div v-for="wind in ['round', 'seat'] as const" :key="wind" class="field">
      <span>{{
        t(
          wind === 'seat' && analysed.position.seat === 'E'
            ? 'analyse.input.dealerSeat'
            : `analyse.input.${wind}`,
        )
      }}</span>
      <SegmentedControl
        v-model="analysed.fields[wind]"
        :label="t(`analyse.input.${wind}`)"
        :options="windOptions()"
      />
    </div>
    <label v-for="list in lists" :key="list" class="field tiles">
      <span>{{ t(`analyse.input.${list}`) }}</span>
      <input
        v-model="analysed.fields[list]"
        class="input"
        :placeholder="t(`analyse.input.examples.${list}`)"
        :aria-invalid="!parseTiles(analysed.position[list] ?? '').ok"
      />
    </label>
    <slot />
  </div>
</template>

<style scoped>
.tiles {
  flex: 1 1 96px;
}
</style>
