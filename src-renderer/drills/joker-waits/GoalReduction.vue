<script setup lang="ts">
/** From the hand without its jokers to its waits. `ownRules` counts the jokers that are not any-tile ones. */
import { computed } from 'vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import type { GoalReduction } from '@shared/drills/jokers'
import { t } from '@shared/text'
import { message, sentences } from '@shared/text/message'

const props = defineProps<{ reduction: GoalReduction; ownRules: number; hasGold: boolean }>()

/** Past this, a count says it better than the tiles. */
const MOST_SHOWN = 14

const count = computed(() => Math.max(props.reduction.shanten, 1))
const rules = computed(() => Math.max(props.ownRules, 1))

/** What the rest still needs, with the lone tiles that a set would be built around. */
const plan = computed(() => {
  const { shape, rest } = props.reduction
  const lone = rest.groups
    .filter((group) => group.shape !== 'pair')
    .map(({ slots }) => slots.filter(({ role }) => role !== 'missing'))
    .flatMap((held) => (held.length === 1 ? [{ tile: held[0]!.tile }] : []))
  return message(`jokerWaitsDrill.shapes.${shape}`, { lone: lone.length, tiles: { and: lone } })
})

const text = computed(() =>
  sentences(
    message(props.hasGold ? 'jokerWaitsDrill.setGoldAside' : 'jokerWaitsDrill.setJokersAside', {
      count: count.value,
      shanten: message('mahjong.shanten', { shanten: props.reduction.shanten }),
    }),
    plan.value,
  ),
)
</script>

<template>
  <p><SentenceText :of="text" /></p>
  <GroupedHand :arrangement="reduction.rest" fit />
  <div class="steps row">
    <p v-if="reduction.nearer.length > MOST_SHOWN">
      {{ t('jokerWaitsDrill.kindsNearer', { kinds: reduction.nearer.length, count }) }}
      <template v-if="reduction.ruledOut.length">{{
        t('jokerWaitsDrill.rulesTakeKinds', { rules, kinds: reduction.ruledOut.length })
      }}</template>
    </p>
    <template v-else-if="reduction.nearer.length">
      <p class="row">
        <SentenceText
          :of="
            message(
              reduction.ruledOut.length ? 'jokerWaitsDrill.nearerWouldWin' : 'jokerWaitsDrill.nearerWins',
              { count },
            )
          "
          ><template #tiles><TileRow :tiles="reduction.nearer" /></template
        ></SentenceText>
      </p>
      <p v-if="reduction.ruledOut.length" class="row">
        <SentenceText :of="message('jokerWaitsDrill.rulesTakeTiles', { rules })"
          ><template #tiles><TileRow :tiles="reduction.ruledOut" mark="wrong" /></template
        ></SentenceText>
      </p>
    </template>
    <p v-if="reduction.byFifthCopy.length" class="row">
      <SentenceText :of="message('jokerWaitsDrill.fifthCopyAdds')"
        ><template #tiles><TileRow :tiles="reduction.byFifthCopy" /></template
      ></SentenceText>
    </p>
  </div>
</template>

<style scoped>
.steps {
  --tile-width: 1.6em;
  gap: 10px 26px;
}
</style>
