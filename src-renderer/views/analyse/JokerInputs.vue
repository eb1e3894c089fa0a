<script setup lang="ts">
/** The Hand tab's jokers, and what their rules depend on. `open` shows the picker and every input. */
import { computed } from 'vue'
import ToggleSwitch from '@renderer/components/controls/ToggleSwitch.vue'
import JokerFacts from '@renderer/components/jokers/JokerFacts.vue'
import JokerPicker from '@renderer/components/jokers/JokerPicker.vue'
import { useAnalysed } from '@renderer/stores/analysed'
import { useStudy } from '@renderer/stores/study'
import type { JokerId } from '@shared/mahjong/hand'
import { variantOf } from '@shared/mahjong/variant'
import { t } from '@shared/text'

defineProps<{ open: boolean }>()

const analysed = useAnalysed()
const study = useStudy()
const jokers = computed(() => analysed.hand?.jokers ?? [])

const fifthCopy = computed({
  get: () => analysed.handRules.jokerFifthCopy,
  set: (jokerFifthCopy) => analysed.switchRule({ jokerFifthCopy }),
})

const add = (id: JokerId): void => study.edit({ hand: { ...analysed.hand!, jokers: [...jokers.value, id] } })
</script>

<template>
  <JokerPicker
    v-if="open && analysed.hand"
    class="picker"
    :hand="analysed.hand"
    :rules="analysed.handRules"
    :verb="t('analyse.input.addJoker')"
    @pick="add"
  />
  <JokerFacts
    :position="analysed.position"
    :variant="variantOf(analysed.handRules)"
    :jokers
    :shows-all="open"
    @change="analysed.change"
  >
    <label class="row">
      <span class="muted">{{ t('analyse.position.fifthCopy') }}</span>
      <ToggleSwitch v-model="fifthCopy" :label="t('analyse.position.fifthCopy')" />
    </label>
  </JokerFacts>
</template>

<style scoped>
.picker {
  --picker-tile: 34px;
}
</style>
