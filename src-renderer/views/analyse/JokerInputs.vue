<script setup lang="ts">
/** The Hand tab's jokers, and what their rules depend on. `open` shows the picker and every input. */
import { computed } from 'vue'
import ToggleSwitch from '@renderer/components/controls/ToggleSwitch.vue'
import JokerPicker from '@renderer/components/jokers/JokerPicker.vue'
import { windName } from '@renderer/composables/words'
import { useStudy } from '@renderer/stores/study'
import { concealedSize, FULL_HAND, type JokerId } from '@shared/hand'
import { checkJokerLimits, restsOn } from '@shared/jokers'
import { DICE_SUMS, USUAL_TABLE, type PositionRequest } from '@shared/position'
import { resolveRules } from '@shared/rules'
import { shortTileName } from '@shared/tile-names'
import { formatTile, KINDS, WINDS } from '@shared/tiles'

const props = defineProps<{ open: boolean }>()

const study = useStudy()
const jokers = computed(() => study.hand?.jokers ?? [])
const change = (changes: Partial<PositionRequest>): void => study.open({ ...study.position, ...changes })
const shows = (on: Parameters<typeof restsOn>[1]): boolean => props.open || restsOn(jokers.value, on)

const field = <Name extends keyof typeof USUAL_TABLE>(name: Name) =>
  computed({
    get: () => study.position[name] ?? USUAL_TABLE[name],
    set: (value) => change({ [name]: value }),
  })

const [seat, dice, pocchi] = [field('seat'), field('dice'), field('pocchiDrawnInRiichi')]
const wild = computed({
  get: () => study.position.wild ?? '',
  set: (key) => change({ wild: key || undefined }),
})
const fifthCopy = computed({
  get: () => resolveRules(study.rules).jokerFifthCopy,
  set: (jokerFifthCopy) => change({ rules: { ...study.rules, jokerFifthCopy } }),
})

function isDisabled(id: JokerId): boolean {
  const { hand } = study
  if (!hand || concealedSize(hand) + 3 * hand.melds.length >= FULL_HAND) return true
  return !!checkJokerLimits([...hand.jokers, id])
}

const add = (id: JokerId): void => study.edit({ hand: { ...study.hand!, jokers: [...jokers.value, id] } })
</script>

<template>
  <JokerPicker v-if="open" class="picker" :is-disabled verb="Add" @pick="add" />
  <div v-if="open || jokers.length || wild" class="row inputs small" role="group" aria-label="Joker settings">
    <label class="row">
      <span class="muted">Gold tile</span>
      <select v-model="wild" class="input">
        <option value="">None</option>
        <option v-for="kind in KINDS" :key="kind" :value="formatTile(kind)">{{ shortTileName(kind) }}</option>
      </select>
    </label>
    <label v-if="shows('seat')" class="row">
      <span class="muted">Seat</span>
      <select v-model="seat" class="input">
        <option v-for="wind in WINDS" :key="wind" :value="wind">{{ windName(wind) }}</option>
      </select>
    </label>
    <label v-if="shows('dice')" class="row">
      <span class="muted">Dice</span>
      <select v-model="dice" class="input">
        <option v-for="sum in DICE_SUMS" :key="sum" :value="sum">{{ sum }}</option>
      </select>
    </label>
    <label v-if="shows('riichi')" class="row">
      <span class="muted">Pocchi drawn in riichi</span>
      <ToggleSwitch v-model="pocchi" label="Pocchi drawn in riichi" />
    </label>
    <label class="row">
      <span class="muted">Joker as a fifth copy</span>
      <ToggleSwitch v-model="fifthCopy" label="Joker as a fifth copy" />
    </label>
  </div>
</template>

<style scoped>
.picker {
  --picker-tile: 34px;
}

.inputs {
  gap: 8px 22px;
}

label {
  gap: 8px;
}
</style>
