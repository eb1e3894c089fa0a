<script setup lang="ts">
import '@renderer/styles/log-text.css'
import { ChevronLeft, Info, UserRound } from '@lucide/vue'
import { computed, onBeforeUnmount, ref, useTemplateRef, watch } from 'vue'
import FailureNotice from '@renderer/components/controls/FailureNotice.vue'
import SegmentedControl from '@renderer/components/controls/SegmentedControl.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import { optionsOf } from '@renderer/components/controls/options'
import { dayText, gameTitle } from '@renderer/components/games/summaries'
import { useShortcuts } from '@renderer/composables/keys'
import { useGame } from '@renderer/stores/game'
import type { Seat } from '@shared/mahjong/game'
import { say, t } from '@shared/text'
import { message } from '@shared/text/message'
import { seatName } from '@shared/text/names'
import GameStory from './GameStory.vue'
import RoundViewer from './RoundViewer.vue'
import SeatChoice from './SeatChoice.vue'
import WinList from './WinList.vue'

const props = defineProps<{ id: string }>()

const TABS = ['story', 'table', 'wins'] as const

const store = useGame()
const header = useTemplateRef('header')
const isChanging = ref(false)
const asksSeat = computed(() => isChanging.value || store.seat === null)

function choose(seat: Seat, isOwn: boolean): void {
  isChanging.value = false
  void (isOwn ? store.chooseSeat(seat) : store.lookAt(seat))
}

watch(() => props.id, store.open, { immediate: true })
watch(
  () => store.tab,
  () => header.value?.scrollIntoView({ block: 'end' }),
  { flush: 'post' },
)
onBeforeUnmount(store.leave)
useShortcuts(
  { n: () => store.toMoment(1), p: () => store.toMoment(-1) },
  () => !asksSeat.value && !(store.guesses && store.tab === 'table'),
)
</script>

<template>
  <div class="stack log-text">
    <header ref="header" class="row">
      <RouterLink
        class="button quiet"
        to="/games"
        :aria-label="t('gameReview.allGames')"
        :title="t('gameReview.allGames')"
        ><ChevronLeft
      /></RouterLink>
      <h1>
        <bdi>{{ store.game ? gameTitle(store.game) : t('screens.games') }}</bdi>
        <span v-if="store.game" class="muted day">{{ dayText(store.game) }}</span>
      </h1>
      <template v-if="store.game && store.seat !== null">
        <button
          class="button quiet me"
          :title="t('gameReview.seat.change')"
          :aria-pressed="isChanging"
          @click="isChanging = !isChanging"
        >
          <UserRound /> <bdi>{{ say(seatName(store.game.names, store.seat)) }}</bdi>
        </button>
        <SegmentedControl
          v-if="!asksSeat"
          v-model="store.tab"
          :label="t('gameReview.view')"
          :options="optionsOf(TABS, (tab) => t(`gameReview.tabs.${tab}`))"
        />
      </template>
    </header>
    <FailureNotice v-if="store.failure" :message="say(store.failure)" />
    <template v-else-if="store.game">
      <div v-if="store.guest !== undefined && !asksSeat" class="card row guest" data-testid="guest">
        <p>
          <SentenceText
            :of="message('gameReview.seat.guest', { player: seatName(store.game.names, store.guest) })"
          />
        </p>
        <button v-if="store.game.seat !== null" class="button" @click="store.lookAt(store.game.seat)">
          {{ t('gameReview.seat.back') }}
        </button>
        <button class="button quiet" @click="store.chooseSeat(store.guest)">
          {{ t('gameReview.seat.claim') }}
        </button>
      </div>
      <SeatChoice v-if="asksSeat" :game="store.game" :current="store.seat" @choose="choose" />
      <GameStory v-else-if="store.tab === 'story'" :game="store.game" />
      <WinList v-else-if="store.tab === 'wins'" :game="store.game" />
      <RoundViewer v-else-if="store.step" :game="store.game" :step="store.step" />
      <ul v-if="store.game.notes.length" class="stack tight notes muted small" data-testid="game-notes">
        <li v-for="(note, index) in store.game.notes" :key="index"><Info /> {{ say(note) }}</li>
      </ul>
    </template>
  </div>
</template>

<style scoped>
h1 {
  flex: 1;
  font-size: 18px;
}

.day {
  margin-left: 10px;
  font-size: 14px;
  font-weight: 400;
}

h1,
.me bdi {
  min-width: 0;
  overflow: hidden;
  white-space: nowrap;
  text-overflow: ellipsis;
}

.me {
  max-width: 200px;
}

.guest {
  padding: 8px 12px 8px 18px;
}

.guest p {
  flex: 1 1 260px;
  overflow-wrap: anywhere;
}

.notes {
  padding: 0;
}

.notes li {
  display: flex;
  align-items: center;
  gap: 8px;
  overflow-wrap: anywhere;
}
</style>
