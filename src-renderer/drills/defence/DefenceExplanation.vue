<script setup lang="ts">
import { computed } from 'vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import type { QuestionOf } from '@shared/drills'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { ifAnswered, type Outcome } from '../view'
import SafetyRows from './SafetyRows.vue'
import { furitenOn, riskText } from './reason'

const props = defineProps<{ question: QuestionOf<'defence'>; outcome: Outcome<'defence'> }>()

const explained = computed(() => props.outcome.explanation)
const waits = computed(() => explained.value.revealed.map(({ wait }) => ({ tile: wait })))
const yours = computed(() => ifAnswered(props.outcome, explained.value.chosen.tile))
const hit = computed(() => explained.value.revealed.find(({ wait }) => wait === explained.value.chosen.tile))

/** The headline says all that there is to say of a tile that they cannot win on. */
const rows = computed(() => {
  const { best, chosen } = explained.value
  return (chosen.best ? [best] : [best, chosen]).filter((row) => !furitenOn(row))
})

const result = computed(() => {
  const { chosen, best, revealed } = explained.value
  if (yours.value === undefined) return hit.value ? 'shownDealsIn' : 'shownPasses'
  if (!chosen.best && revealed.some(({ wait }) => wait === best.tile))
    return hit.value ? 'bothDealIn' : 'onlySafestDealsIn'
  if (hit.value) return chosen.best ? 'safestDealsIn' : 'dealsIn'
  return chosen.open.length ? 'passesThisTime' : 'passes'
})
</script>

<template>
  <p v-if="!explained.chosen.best"><SentenceText :of="riskText(explained)" /></p>
  <SafetyRows v-if="rows.length" :rows :explained :yours />
  <p v-if="waits.length" data-testid="revealed">
    <SentenceText
      :of="
        message('defenceDrill.wasWaitingOn', {
          wind: message(`winds.${question.riichi}`),
          tiles: { and: waits },
        })
      "
    />
    {{ t(`defenceDrill.result.${result}`) }}
  </p>
  <FoldOut v-if="waits.length" :title="t('defenceDrill.theirHand')">
    <GroupedHand :arrangement="(hit ?? explained.revealed[0]!).finished" fit />
  </FoldOut>
  <FoldOut :title="t('defenceDrill.everyTile')"
    ><SafetyRows :rows="explained.table" :explained :yours
  /></FoldOut>
</template>
