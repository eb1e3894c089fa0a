<script setup lang="ts">
/** The rules that bear on a decision. Near the end of the game, those include what each place pays. */
import { computed } from 'vue'
import { gainText } from '@renderer/components/coach/words'
import RulesInForce from '@renderer/components/scoring/RulesInForce.vue'
import { isNearTheEnd, type DecisionQuestion } from '@shared/drills/decisions'
import { lastRoundOf } from '@shared/mahjong/game'
import { t } from '@shared/text'
import { roundTitle } from '@shared/text/names'

const props = defineProps<{ question: DecisionQuestion }>()

const ending = computed(() => {
  const { game } = props.question.table
  const { uma, countedFrom, startingScore } = game
  const oka = (countedFrom - startingScore) * uma.length
  return t('decisions.placement.ending', {
    round: roundTitle({ number: lastRoundOf(game), honba: 0 }),
    bonuses: { and: uma.map((points, place) => gainText(place ? points : points + oka)) },
  })
})
</script>

<template>
  <p v-if="isNearTheEnd(question.table)" class="muted small">{{ ending }}</p>
  <RulesInForce :rules="question.table.rules" :options="['redFives', 'openTanyao', 'ippatsu', 'uraDora']" />
</template>
