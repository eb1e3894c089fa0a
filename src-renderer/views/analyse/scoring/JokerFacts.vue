<script setup lang="ts">
/** What a win's jokers depend on, each shown only where it bears on the score. */
import { computed } from 'vue'
import SegmentedControl from '@renderer/components/controls/SegmentedControl.vue'
import { numbersFrom } from '@renderer/components/scoring/answer-fields'
import { parseHand } from '@shared/notation'
import type { ScoreRequest } from '@shared/riichi'

const win = defineModel<ScoreRequest>({ required: true })

const DICE = numbersFrom(2, 11).map((value) => ({ value, label: `${value}` }))
const USUAL_DICE = 7

const jokers = computed(() =>
  [win.value.hand, win.value.win].map(parseHand).flatMap((read) => (read.ok ? read.value.jokers : [])),
)
</script>

<template>
  <label v-if="win.wild !== undefined" class="field"
    ><span>Gold tile</span><input v-model="win.wild" class="input" size="6"
  /></label>
  <div v-if="jokers.includes('divisors')" class="field">
    <span>Dice</span>
    <SegmentedControl
      label="Dice"
      :options="DICE"
      :model-value="win.dice ?? USUAL_DICE"
      @update:model-value="win.dice = $event"
    />
  </div>
  <label v-if="jokers.includes('pocchi')" class="small"
    ><input v-model="win.pocchiDrawnInRiichi" type="checkbox" /> Pocchi drawn in riichi</label
  >
</template>
