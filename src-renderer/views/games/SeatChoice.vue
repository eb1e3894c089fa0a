<script setup lang="ts">
import { ref } from 'vue'
import { placeText } from '@renderer/components/games/summaries'
import { useShortcuts } from '@renderer/composables/keys'
import type { OpenGame } from '@shared/app/games'
import { seatsIn, type Seat } from '@shared/mahjong/game'
import { formatPoints } from '@shared/mahjong/points'
import { say, t } from '@shared/text'
import { seatName } from '@shared/text/names'

const props = defineProps<{ game: OpenGame; current: Seat | null }>()
const emit = defineEmits<{ choose: [seat: Seat, isOwn: boolean] }>()

/** Only the first choice says who the user is, and not in a game that they did not play. */
const asksOwn = ref(props.current === null)
const choose = (seat: Seat): void => emit('choose', seat, asksOwn.value)

useShortcuts(Object.fromEntries(seatsIn(props.game.names).map((seat) => [seat + 1, () => choose(seat)])))
</script>

<template>
  <section class="card stack">
    <div>
      <h2>{{ t(asksOwn ? 'gameReview.seat.question' : 'gameReview.seat.whose') }}</h2>
      <p class="muted">{{ t(asksOwn ? 'gameReview.seat.hint' : 'gameReview.seat.whoseHint') }}</p>
    </div>
    <div class="seats">
      <button
        v-for="seat in seatsIn(game.names)"
        :key="seat"
        class="button"
        :class="{ primary: seat === current }"
        @click="choose(seat)"
      >
        <span class="name"
          ><kbd>{{ seat + 1 }}</kbd> <bdi>{{ say(seatName(game.names, seat)) }}</bdi></span
        >
        <span class="small score">{{
          game.cutShort
            ? formatPoints(game.scores[seat]!)
            : t('gameReview.seat.result', { place: placeText(game.scores, seat), points: game.scores[seat]! })
        }}</span>
      </button>
    </div>
    <div v-if="asksOwn">
      <button class="button quiet" @click="asksOwn = false">{{ t('gameReview.seat.none') }}</button>
    </div>
  </section>
</template>

<style scoped>
.seats {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 10px;
}

.button {
  flex-direction: column;
  gap: 2px;
  padding: 14px 10px;
}

.name {
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
}

.score {
  font-weight: 400;
}
</style>
