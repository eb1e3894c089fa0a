<script setup lang="ts">
/** What jokers' rules depend on, each shown where it bears on them or `showsAll` is set. The slot adds fields. */
import { computed } from 'vue'
import type { JokerId } from '@shared/mahjong/hand'
import { restsOn } from '@shared/mahjong/jokers'
import { DICE_SUMS, USUAL_TABLE, type PositionRequest } from '@shared/mahjong/position'
import { formatTile, KINDS } from '@shared/mahjong/tiles'
import type { Variant } from '@shared/mahjong/variant'
import { say, t } from '@shared/text'
import ToggleSwitch from '../controls/ToggleSwitch.vue'

const props = defineProps<{
  position: PositionRequest
  jokers: JokerId[]
  showsAll: boolean
  variant: Variant
}>()
const emit = defineEmits<{ change: [changes: Partial<PositionRequest>] }>()

const wild = computed({
  get: () => props.position.wild ?? '',
  set: (key) => emit('change', { wild: key || undefined }),
})
const dice = computed({
  get: () => props.position.dice ?? USUAL_TABLE.dice,
  set: (dice) => emit('change', { dice }),
})
const pocchi = computed({
  get: () => props.position.pocchiDrawnInRiichi ?? USUAL_TABLE.pocchiDrawnInRiichi,
  set: (pocchiDrawnInRiichi) => emit('change', { pocchiDrawnInRiichi }),
})
</script>

<template>
  <div
    v-if="showsAll || jokers.length || wild || variant.hasGold"
    class="row facts small"
    role="group"
    :aria-label="t('jokerFacts.settings')"
  >
    <label class="row">
      <span class="muted">{{ t('jokerFacts.goldTile') }}</span>
      <select v-model="wild" class="input">
        <option value="">{{ t('jokerFacts.noGold') }}</option>
        <option
          v-for="kind in KINDS.filter((each) => variant.copies[each] || formatTile(each) === wild)"
          :key="kind"
          :value="formatTile(kind)"
        >
          {{ say({ tile: kind }) }}
        </option>
      </select>
    </label>
    <label v-if="showsAll || restsOn(jokers, 'dice')" class="row">
      <span class="muted">{{ t('jokerFacts.dice') }}</span>
      <select v-model="dice" class="input">
        <option v-for="sum in DICE_SUMS" :key="sum" :value="sum">{{ sum }}</option>
      </select>
    </label>
    <label v-if="showsAll || restsOn(jokers, 'riichi')" class="row">
      <span class="muted">{{ t('jokerFacts.pocchi') }}</span>
      <ToggleSwitch v-model="pocchi" :label="t('jokerFacts.pocchi')" />
    </label>
    <slot />
  </div>
</template>

<style scoped>
.facts {
  gap: 8px 22px;
}

.facts :deep(label) {
  gap: 8px;
}
</style>
