<script setup lang="ts">
/** A riichi win as it lies on the table, with all that its score depends on. */
import { computed } from 'vue'
import FigureCards from '@renderer/components/table/FigureCards.vue'
import { fuAmount, fuEarnings, partedByEarnings } from '@renderer/components/scoring/earnings'
import { paymentsIn, playersFact, winningTile } from '@renderer/components/scoring/win-names'
import FactChips from '@renderer/components/table/FactChips.vue'
import FeltLayout from '@renderer/components/table/FeltLayout.vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import { handIn, tilesIn } from '@renderer/composables/notation'
import type { WinQuestion } from '@shared/drills/scoring'
import type { Score } from '@shared/mahjong/riichi/score'
import { capital, say, t } from '@shared/text'
import { message } from '@shared/text/message'
import { hanName } from '@shared/text/names'
import type { Outcome } from './view'

const props = defineProps<{
  question: WinQuestion
  outcome?: Outcome<'yaku' | 'fu' | 'score'>
  /** What the felt adds after the answer. */
  shows: 'han' | 'fu' | 'payment'
}>()

const facts = computed(() => {
  const { round, seat, honba, flags = [] } = props.question
  return [
    ...playersFact(props.question.rules),
    t('winTable.round', { wind: message(`winds.${round}`) }),
    t('winTable.seat', { wind: message(`winds.${seat}`), isDealer: seat === 'E' }),
    ...(honba ? [t('winTable.honba', { honba })] : []),
    ...flags.map((flag) => t(`winFlags.${flag}`)),
  ]
})

const indicators = computed(() =>
  (['dora', 'ura'] as const)
    .map((name) => ({ name, tiles: tilesIn(props.question[name]) }))
    .filter(({ tiles }) => tiles.length),
)

const score = computed(() => props.outcome?.explanation.score)
const parting = computed(
  () =>
    score.value &&
    partedByEarnings(score.value.arrangement, props.shows === 'han' ? [] : fuEarnings(score.value), fuAmount),
)

function resultOf(score: Score): { name: string; figure: string }[] {
  if (props.shows === 'payment') return paymentsIn(score.payout)
  const figure = props.shows === 'fu' ? fuAmount(score.fu!.rounded) : capital(say(hanName(score)))
  return [{ name: t('scoreDrill.inAll'), figure }]
}
</script>

<template>
  <FeltLayout>
    <template #above>
      <div class="indicators">
        <figure v-for="{ name, tiles } in indicators" :key="name">
          <TileRow :tiles />
          <figcaption class="muted">{{ t(`winTable.${name}`, { count: tiles.length }) }}</figcaption>
        </figure>
      </div>
      <FactChips :facts />
    </template>
    <HandTiles :hand="handIn(question.hand)" :extra="winningTile(question)" :parting />
    <template #below>
      <FigureCards v-if="score" :figures="resultOf(score)" />
    </template>
  </FeltLayout>
</template>

<style scoped>
.indicators {
  display: flex;
  gap: 2em;
}

figcaption {
  margin-top: 0.2em;
}
</style>
