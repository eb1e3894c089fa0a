<script setup lang="ts">
/** From the hand without its jokers to its waits. `ownRules` counts the jokers that are not any-tile ones. */
import { computed } from 'vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import { shantenText } from '@renderer/composables/words'
import type { GoalReduction, JokerShape } from '@shared/drills/joker-waits'

const props = defineProps<{ reduction: GoalReduction; ownRules: number; hasGold: boolean }>()

/** Past this, a count says it better than the tiles. */
const MOST_SHOWN = 14

const SHAPES: Record<JokerShape, string> = {
  floating: 'floating: it has a pair, and each open set lacks one tile',
  headless: 'headless: it lacks its pair, and no set lacks more than one tile',
  sticky: 'sticky: it has a pair, and a set that lacks two tiles or more',
  'super-sticky': 'super sticky: it lacks its pair, and a set lacks two tiles or more',
  'special-form': 'not sets and a pair, but a special form',
}

const text = computed(() => {
  const { shanten, shape } = props.reduction
  const jokers = `${props.hasGold ? 'gold tile' : 'joker'}${shanten > 1 ? 's' : ''}`
  return `Set the ${jokers} aside, and the rest is ${shantenText(shanten)}. Read as below, it is ${SHAPES[shape]}.`
})

const withAny = computed(() => (props.reduction.shanten > 1 ? 'any-tile jokers' : 'an any-tile joker'))
const rulesTake = computed(() => (props.ownRules > 1 ? 'jokers’ rules take' : 'joker’s rule takes'))
</script>

<template>
  <p>{{ text }}</p>
  <GroupedHand :arrangement="reduction.rest" />
  <div class="steps row">
    <p v-if="reduction.nearer.length > MOST_SHOWN">
      {{ reduction.nearer.length }} kinds bring it a step nearer, and so would win with {{ withAny }}.
      <template v-if="reduction.ruledOut.length"
        >The {{ rulesTake }} away {{ reduction.ruledOut.length }} of them.</template
      >
    </p>
    <template v-else-if="reduction.nearer.length">
      <p class="row">
        What brings it a step nearer {{ reduction.ruledOut.length ? `would win with ${withAny}` : 'wins' }}:
        <TileRow :tiles="reduction.nearer" />
      </p>
      <p v-if="reduction.ruledOut.length" class="row">
        The {{ rulesTake }} away <TileRow :tiles="reduction.ruledOut" mark="wrong" />
      </p>
    </template>
    <p v-if="reduction.byFifthCopy.length" class="row">
      A joker as a fifth copy adds <TileRow :tiles="reduction.byFifthCopy" />
    </p>
  </div>
</template>

<style scoped>
.steps {
  --tile-width: 26px;
  gap: 10px 26px;
}
</style>
