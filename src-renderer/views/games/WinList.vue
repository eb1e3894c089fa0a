<script setup lang="ts">
/** The wins of a game, without their scores, which are the questions. */
import { ListPlus, Play } from '@lucide/vue'
import { computed } from 'vue'
import { winText } from '@renderer/components/games/summaries'
import { winQuestion } from '@renderer/components/games/win-question'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { handIn, tilesIn } from '@renderer/composables/notation'
import { useReview } from '@renderer/stores/review'
import { useSession } from '@renderer/stores/session'
import type { OpenGame } from '@shared/app/games'
import type { ReadyMade } from '@shared/drills/question'
import { say, t } from '@shared/text'
import { roundTitle } from '@shared/text/names'

const props = defineProps<{ game: OpenGame }>()

const queue = useReview()
const session = useSession()

const wins = computed(() =>
  props.game.outline.flatMap(({ ending, ...round }) =>
    ending.wins.map((win) => ({ name: say(roundTitle(round)), win, question: winQuestion(win, round) })),
  ),
)

const asked = computed(() => wins.value.filter(({ win }) => !win.disputed).map(({ question }) => question))

const ask = (questions: ReadyMade[]): Promise<void> =>
  session.startList(t('gameReview.wins.sessionTitle'), questions)
</script>

<template>
  <div v-if="!wins.length" class="card empty">
    <h2>{{ t('gameReview.wins.none') }}</h2>
  </div>
  <template v-else>
    <div class="row spread">
      <p>{{ t(asked.length < wins.length ? 'gameReview.wins.hintSome' : 'gameReview.wins.hint') }}</p>
      <button v-if="asked.length" class="button primary" @click="ask(asked)">
        <Play /> {{ t('gameReview.wins.scoreAll', { count: asked.length }) }}
      </button>
    </div>
    <ul class="stack tight wins">
      <li v-for="({ name, win, question }, index) in wins" :key="index" class="card row" data-testid="win">
        <p class="about">
          <b>{{ name }}</b>
          <span class="muted small">{{ winText(game.names, win) }}</span>
        </p>
        <div class="tiles">
          <HandTiles
            :hand="handIn(win.request.hand)"
            :extra="{ tile: tilesIn(win.request.win)[0]!, caption: '' }"
            :largest="28"
            align="start"
          />
        </div>
        <p v-if="win.disputed" class="muted small actions">{{ t('gameReview.wins.disputed') }}</p>
        <div v-else class="row actions">
          <button class="button quiet" @click="ask([question])">
            <Play /> {{ t('gameReview.wins.score') }}
          </button>
          <button
            class="button quiet"
            :aria-label="t('gameReview.sendToReview')"
            :title="t('gameReview.sendToReview')"
            @click="queue.add(question)"
          >
            <ListPlus />
          </button>
        </div>
      </li>
    </ul>
  </template>
</template>

<style scoped>
.wins {
  padding: 0;
}

li.card {
  padding: 10px 12px 10px 18px;
}

.about {
  display: grid;
  flex: 0 1 190px;
  overflow-wrap: anywhere;
}

.tiles {
  flex: 1 1 290px;
}

.actions {
  width: 150px;
  justify-content: end;
  gap: 2px;
}
</style>
