<script setup lang="ts">
import { Grid2x2, ListPlus, Play, Search } from '@lucide/vue'
import { computed } from 'vue'
import FailureNotice from '@renderer/components/controls/FailureNotice.vue'
import KeyHints from '@renderer/components/controls/KeyHints.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import ChoiceRows from '@renderer/components/games/ChoiceRows.vue'
import JobProgress from '@renderer/components/games/JobProgress.vue'
import { answeredMistake, lossText, mistakeLabels, mistakeQuestion } from '@renderer/components/games/review'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import { useShortcuts, type KeyHint } from '@renderer/composables/keys'
import { handIn } from '@renderer/composables/notation'
import { coachLink } from '@renderer/drills/analyse-link'
import { useGame } from '@renderer/stores/game'
import { useReview } from '@renderer/stores/review'
import { useSession } from '@renderer/stores/session'
import type { GameMistake, OpenGame } from '@shared/app/games'
import { say, t } from '@shared/text'
import { message } from '@shared/text/message'
import { roundTitle } from '@shared/text/names'

const props = defineProps<{ game: OpenGame }>()

const store = useGame()
const queue = useReview()
const session = useSession()
const drillable = computed(() => store.review?.mistakes.filter(({ drillable }) => drillable) ?? [])

const drill = (): Promise<void> =>
  session.startList(
    t('gameReview.mistakes.sessionTitle'),
    drillable.value.map((mistake) => mistakeQuestion(props.game, mistake)),
  )

async function show(mistake: GameMistake): Promise<void> {
  await store.goTo(mistake)
  store.tab = 'table'
}

const hints = computed((): KeyHint[] => {
  const always: KeyHint[] = [
    [['N'], t('gameReview.hints.nextMistake')],
    [['?'], t('keyboard.allKeys')],
  ]
  return drillable.value.length ? [[['D'], t('gameReview.hints.drill')], ...always] : always
})

useShortcuts({ d: drill }, () => drillable.value.length > 0)
</script>

<template>
  <FailureNotice v-if="store.reviewFailure" :message="say(store.reviewFailure)">
    <button class="button" @click="store.open(game.id)">{{ t('controls.tryAgain') }}</button>
  </FailureNotice>
  <div v-else-if="!store.review" class="card">
    <JobProgress :label="t('gameReview.mistakes.judging')" :done="store.progress" />
  </div>
  <div v-else-if="!store.review.mistakes.length" class="card empty">
    <h2>{{ t('gameReview.mistakes.none', { discards: store.review.discards }) }}</h2>
    <p class="muted">
      {{ t('gameReview.mistakes.noneHint') }}
    </p>
    <button class="button primary" @click="store.tab = 'table'">
      <Grid2x2 /> {{ t('gameReview.mistakes.stepThrough') }}
    </button>
  </div>
  <template v-else>
    <div class="row spread">
      <p>
        <SentenceText
          :of="
            message('gameReview.mistakes.total', {
              count: store.review.mistakes.length,
              discards: store.review.discards,
            })
          "
        />
      </p>
      <div v-if="drillable.length" class="row">
        <button
          class="button"
          @click="queue.add(...drillable.map((mistake) => answeredMistake(game, mistake)))"
        >
          <ListPlus /> {{ t('gameReview.mistakes.sendAll') }}
        </button>
        <button class="button primary" @click="drill">
          <Play /> {{ t('gameReview.mistakes.drill', { count: drillable.length }) }}
        </button>
      </div>
    </div>
    <article
      v-for="mistake in store.review.mistakes"
      :key="`${mistake.round} ${mistake.move}`"
      class="card stack"
      data-testid="mistake"
    >
      <div class="row spread">
        <h2>
          {{ lossText(mistake) }}
          <span v-if="mistake.pointsLost !== null" class="chip">{{
            t('gameReview.mistake.pointsLost', { points: mistake.pointsLost })
          }}</span>
        </h2>
        <p class="muted where">
          <SentenceText
            :of="
              message('gameReview.mistake.turnAndDora', {
                round: roundTitle(game.outline[mistake.round]!),
                turn: mistake.turn,
              })
            "
          >
            <template #tiles><TileRow :tiles="mistake.indicators" /></template>
          </SentenceText>
        </p>
      </div>
      <div class="felt hand">
        <HandTiles :hand="handIn(mistake.position.hand)" :labels="mistakeLabels(mistake)" :largest="42" />
      </div>
      <ChoiceRows :mistake />
      <div class="row actions">
        <p v-if="!mistake.drillable" class="muted small">{{ t('gameReview.mistake.notDrilled') }}</p>
        <button class="button quiet" @click="show(mistake)">
          <Grid2x2 /> {{ t('gameReview.mistakes.showOnTable') }}
        </button>
        <button
          v-if="mistake.drillable"
          class="button quiet"
          @click="queue.add(answeredMistake(game, mistake))"
        >
          <ListPlus /> {{ t('gameReview.sendToReview') }}
        </button>
        <RouterLink class="button quiet" :to="coachLink(mistake.table, mistake.study)"
          ><Search /> {{ t('controls.openInAnalyse') }}</RouterLink
        >
      </div>
    </article>
    <KeyHints :hints />
  </template>
</template>

<style scoped>
.hand {
  padding-block: 18px 24px;
}

.where {
  --tile-width: 22px;
}

.chip {
  margin-left: 6px;
  font-weight: 500;
  vertical-align: 2px;
}

.actions {
  justify-content: flex-end;
  margin-block: -6px -8px;
}

.actions p {
  flex: 1 1 240px;
}
</style>
