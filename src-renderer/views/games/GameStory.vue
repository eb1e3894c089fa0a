<script setup lang="ts">
/** How the game went for one player: the scores round by round, and the key moments. */
import { Calculator, EyeOff, Play } from '@lucide/vue'
import { computed } from 'vue'
import FailureNotice from '@renderer/components/controls/FailureNotice.vue'
import KeyHints from '@renderer/components/controls/KeyHints.vue'
import JobProgress from '@renderer/components/games/JobProgress.vue'
import ScoreGraph from '@renderer/components/games/ScoreGraph.vue'
import { useShortcuts, type KeyHint } from '@renderer/composables/keys'
import { lastRoundLink } from '@renderer/drills/analyse-link'
import { useGame } from '@renderer/stores/game'
import { isCoached, type KeyMoment, type OpenGame } from '@shared/app/games'
import { seatAfter } from '@shared/mahjong/game'
import { say, t } from '@shared/text'
import { resultTitle, storyCost } from '@shared/text/game-story'
import MomentRow from './MomentRow.vue'

const props = defineProps<{ game: OpenGame }>()

const store = useGame()
const moments = computed(() => store.review?.moments ?? [])
const mistakes = computed(() => moments.value.filter(({ shortfall }) => shortfall))
const drill = (): Promise<void> => store.drill(mistakes.value)

const lastRound = computed(() => {
  if (!props.game.lastRound) return undefined
  const { standing, dealer } = props.game.lastRound
  const seats = standing.scores.length
  return lastRoundLink({ ...standing, seat: seatAfter(store.seat!, seats - dealer, seats) })
})

const keyOf = ({ round, move }: KeyMoment): string => `${round} ${move}`

const hints = computed((): KeyHint[] => [
  ...(mistakes.value.length ? [[['D'], t('gameReview.hints.drillAll')] satisfies KeyHint] : []),
  [['N'], t('gameReview.hints.firstMoment')],
  [['F'], t('gameReview.hints.guess')],
  [['?'], t('keyboard.allKeys')],
])

useShortcuts({ d: drill }, () => mistakes.value.length > 0)
useShortcuts({ f: () => store.setGuessing(true) })
</script>

<template>
  <div class="row spread" data-testid="story">
    <div class="row result">
      <h2 class="place">{{ say(resultTitle(game, store.seat!)) }}</h2>
      <p v-if="store.review" class="muted">{{ say(storyCost(store.review.tally)) }}</p>
    </div>
    <div class="row">
      <RouterLink v-if="lastRound" class="button quiet" :to="lastRound" :title="t('lastRound.openHint')"
        ><Calculator /> {{ t('lastRound.open') }}</RouterLink
      >
      <button v-if="isCoached(game)" class="button" @click="store.setGuessing(true)">
        <EyeOff /> {{ t('gameTable.guess.title') }}
      </button>
      <button v-if="mistakes.length" class="button primary" :title="t('gameStory.drillNote')" @click="drill">
        <Play /> {{ t('gameStory.drillAll', { count: mistakes.length }) }}
      </button>
    </div>
  </div>
  <div class="card graph"><ScoreGraph :game :me="store.seat!" :moments /></div>
  <div v-if="!isCoached(game)" class="card stack tight" data-testid="no-coach">
    <p>{{ t('gameStory.noCoach') }}</p>
    <div class="row">
      <button class="button primary" @click="store.tab = 'table'">{{ t('gameStory.replay') }}</button>
      <button class="button" @click="store.tab = 'wins'">{{ t('gameStory.wins') }}</button>
    </div>
  </div>
  <div v-else-if="store.reviewFailure?.code === 'cancelled'" class="card row spread">
    <p>{{ t('gameStory.stopped') }}</p>
    <button class="button" @click="store.open(game.id)">{{ t('gameStory.resume') }}</button>
  </div>
  <FailureNotice v-else-if="store.reviewFailure" :message="say(store.reviewFailure)">
    <button class="button" @click="store.open(game.id)">{{ t('controls.tryAgain') }}</button>
  </FailureNotice>
  <div v-else-if="!store.review" class="card">
    <JobProgress :label="t('gameStory.reviewing')" :done="store.progress">
      <button class="button" @click="store.cancelReview">{{ t('controls.cancel') }}</button>
    </JobProgress>
  </div>
  <template v-else>
    <section class="stack tight">
      <h2>{{ t('gameStory.moments') }}</h2>
      <ol v-if="moments.length" class="stack tight">
        <MomentRow v-for="moment in moments" :key="keyOf(moment)" :game :moment data-testid="moment" />
      </ol>
      <p v-else class="card">{{ t('gameStory.noMoments') }}</p>
    </section>
    <section v-if="store.review.debatable.length" class="stack tight">
      <div class="row result">
        <h2>{{ t('gameStory.debatable') }}</h2>
        <p class="muted small">{{ t('gameStory.debatableNote') }}</p>
      </div>
      <ol class="stack tight">
        <MomentRow
          v-for="moment in store.review.debatable"
          :key="keyOf(moment)"
          :game
          :moment
          data-testid="debatable"
        />
      </ol>
    </section>
    <p class="muted small">{{ t('gameStory.estimates') }}</p>
  </template>
  <KeyHints v-if="isCoached(game)" :hints />
</template>

<style scoped>
.result {
  align-items: baseline;
  row-gap: 0;
}

.place {
  font-size: 24px;
  letter-spacing: -0.01em;
}

.graph {
  --chart-height: clamp(130px, 22vh, 260px);
  padding-block: 14px 10px;
}

ol {
  container-type: inline-size;
  padding: 0;
  list-style: none;
}
</style>
