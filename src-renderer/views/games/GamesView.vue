<script setup lang="ts">
import '@renderer/styles/log-text.css'
import { Trash2 } from '@lucide/vue'
import { shallowRef } from 'vue'
import ModalDialog from '@renderer/components/controls/ModalDialog.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import JobProgress from '@renderer/components/games/JobProgress.vue'
import { dayText, gameTitle, placeText } from '@renderer/components/games/summaries'
import { useGame } from '@renderer/stores/game'
import { useGames } from '@renderer/stores/games'
import { isCoached, type GameSummary } from '@shared/app/games'
import { seatsIn } from '@shared/mahjong/game'
import { formatPoints } from '@shared/mahjong/points'
import { say, t } from '@shared/text'
import { message } from '@shared/text/message'
import { seatName } from '@shared/text/names'
import AcrossGames from './AcrossGames.vue'
import ImportButtons from './ImportButtons.vue'
import ImportStatus from './ImportStatus.vue'

const games = useGames()
const toRemove = shallowRef<GameSummary>()

function remove(): void {
  void games.remove(toRemove.value!.id)
  toRemove.value = undefined
}

useGame().dropGuest()
void games.visit()
</script>

<template>
  <div class="stack log-text">
    <header class="row spread">
      <h1>{{ t('screens.games') }}</h1>
      <ImportButtons />
    </header>
    <ImportStatus />
    <div v-if="games.overview?.total === 0 && games.imported === undefined" class="card empty">
      <h2>{{ t('gameList.empty') }}</h2>
      <p>{{ t('gameList.emptyHint') }}</p>
      <p class="muted">
        {{ t('gameList.formats') }}
      </p>
    </div>
    <template v-else-if="games.overview?.total">
      <div v-if="games.overview.awaiting" class="card" data-testid="awaiting">
        <JobProgress
          v-if="games.reviewed !== undefined"
          :label="t('gameList.reviewing', { count: games.overview.awaiting })"
          :done="games.reviewed"
        >
          <button class="button" @click="games.cancelReview">{{ t('controls.cancel') }}</button>
        </JobProgress>
        <div v-else class="row spread">
          <p>{{ t('gameList.awaiting', { count: games.overview.awaiting }) }}</p>
          <button class="button" @click="games.reviewAll">{{ t('gameStory.resume') }}</button>
        </div>
      </div>
      <AcrossGames v-if="games.overview.across" :across="games.overview.across" />
      <h2 class="eyebrow">{{ t('gameList.total', { count: games.overview.total }) }}</h2>
      <ul class="stack tight games">
        <li v-for="game in games.overview.games" :key="game.id" class="card" data-testid="game">
          <RouterLink :to="`/games/${game.id}`" class="about">
            <span class="line">
              <b
                ><bdi>{{ gameTitle(game) }}</bdi></b
              >
              <span class="small">{{ dayText(game) }}</span>
              <span class="muted small source">{{
                t(game.title && game.source ? 'gameList.roundsAndSource' : 'gameList.rounds', {
                  count: game.rounds,
                  source: game.source,
                })
              }}</span>
            </span>
            <span class="line small muted">
              <bdi v-for="seat in seatsIn(game.names)" :key="seat" :class="{ me: seat === game.seat }">{{
                say(seatName(game.names, seat))
              }}</bdi>
            </span>
          </RouterLink>
          <span v-if="game.cutShort" class="chip">{{ t('gameList.cutShort') }}</span>
          <span v-else-if="game.seat !== null" class="result">
            <b>{{ placeText(game.scores, game.seat) }}</b> {{ formatPoints(game.scores[game.seat]!) }}
          </span>
          <span class="state small" :class="{ muted: !game.mistakes }">{{
            game.mistakes === null
              ? t(isCoached(game) ? 'gameList.notReviewed' : 'gameList.threePlayers')
              : t('gameList.mistakes', { count: game.mistakes })
          }}</span>
          <button
            class="button quiet remove"
            :aria-label="t('gameList.removal.label', { game: gameTitle(game) })"
            :title="t('controls.remove')"
            @click="toRemove = game"
          >
            <Trash2 />
          </button>
        </li>
      </ul>
      <button
        v-if="games.overview.games.length < games.overview.total"
        class="button"
        @click="games.showMore"
      >
        {{ t('controls.showMore') }}
      </button>
    </template>
    <ModalDialog
      :model-value="!!toRemove"
      :title="t('gameList.removal.title')"
      @update:model-value="toRemove = undefined"
    >
      <p v-if="toRemove">
        <SentenceText :of="message('gameList.removal.caution', { game: gameTitle(toRemove) })" />
      </p>
      <div class="row">
        <button class="button primary" @click="remove">{{ t('controls.remove') }}</button>
        <button class="button" @click="toRemove = undefined">{{ t('gameList.removal.keep') }}</button>
      </div>
    </ModalDialog>
  </div>
</template>

<style scoped>
.games {
  padding: 0;
}

li.card {
  position: relative;
  display: flex;
  align-items: center;
  gap: 14px;
  padding: 8px 12px 8px 18px;
}

li.card:hover {
  outline: 1px solid var(--outline);
}

.about {
  display: grid;
  flex: 1;
  min-width: 0;
  color: inherit;
  text-decoration: none;
}

/* The whole card opens the game. */
.about::after {
  content: '';
  position: absolute;
  inset: 0;
}

.line {
  overflow: hidden;
  white-space: nowrap;
  text-overflow: ellipsis;
}

.line > * {
  margin-right: 12px;
}

.me {
  font-weight: 700;
  color: var(--text);
}

.result,
.state {
  white-space: nowrap;
}

.state {
  width: 90px;
  text-align: right;
}

.remove {
  position: relative;
}

@media (max-width: 700px) {
  .result {
    display: none;
  }
}
</style>
