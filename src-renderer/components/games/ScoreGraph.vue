<script setup lang="ts">
/** The scores after each round. The player's line has a mark on each round with a key moment. */
import { computed } from 'vue'
import type { KeyMoment, OpenGame } from '@shared/app/games'
import { ROUNDS_A_WIND, roundWindOf, seatsIn, type Seat } from '@shared/mahjong/game'
import { formatPoints } from '@shared/mahjong/points'
import { say, t } from '@shared/text'
import { message } from '@shared/text/message'
import { seatName } from '@shared/text/names'
import LineChart from '../charts/LineChart.vue'
import type { Series } from '../charts/series'

const props = defineProps<{ game: OpenGame; me: Seat; moments: KeyMoment[] }>()

const labels = computed(() => [
  t('gameStory.graph.start'),
  ...props.game.outline.map(({ number, honba }) =>
    t('gameStory.graph.round', {
      wind: message(`controls.winds.${roundWindOf({ number })}`),
      number: (number % ROUNDS_A_WIND) + 1,
      honba,
    }),
  ),
])

function markOf(round: number): string | undefined {
  const here = props.moments.filter((moment) => moment.round === round)
  if (!here.length) return undefined
  return here.some(({ shortfall }) => shortfall) ? 'var(--mistake)' : 'var(--muted)'
}

const series = computed(() => {
  const { names, outline, scores } = props.game
  const all = [...outline.map(({ startingScores }) => startingScores), scores]
  return [props.me, ...seatsIn(names).filter((seat) => seat !== props.me)].map((seat): Series => ({
    name: say(seatName(names, seat)),
    values: all.map((each) => each[seat]!),
    marks: seat === props.me ? all.map((_, at) => markOf(at - 1)) : undefined,
  }))
})
</script>

<template>
  <LineChart :title="t('gameStory.graph.title')" :labels :series :format="formatPoints" stresses-first>
    <template #name="{ series: { name } }"
      ><bdi>{{ name }}</bdi></template
    >
  </LineChart>
</template>
