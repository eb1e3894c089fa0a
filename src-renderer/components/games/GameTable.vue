<script setup lang="ts">
/** One step of a game from one seat, with that seat's hand along the bottom. */
import { computed } from 'vue'
import type { Step } from '@shared/app/games'
import { seatAfter, seatsIn, type Seat } from '@shared/mahjong/game'
import type { Piece } from '@shared/mahjong/hand'
import { say, t } from '@shared/text'
import { message } from '@shared/text/message'
import { seatName } from '@shared/text/names'
import CentreFacts from '../table/CentreFacts.vue'
import FeltLayout from '../table/FeltLayout.vue'
import TableTop, { type TableSeat } from '../table/TableTop.vue'
import HandPicker from '../tiles/HandPicker.vue'
import type { Label } from '../tiles/marks'

const props = defineProps<{
  step: Step
  me: Seat
  names: string[]
  round: string
  labels?: Record<string, Label>
  figures?: Record<string, string>
  showsHands: boolean
  /** A tile of the hand can be picked. */
  open: boolean
}>()
defineEmits<{ pick: [piece: Piece] }>()

/** A pond seldom gets a fourth. */
const ROWS = 3

const seats = computed(() =>
  seatsIn(props.names).map((steps): TableSeat => {
    const seat = seatAfter(props.me, steps, props.names.length)
    const { action, ownTurn } = props.step
    const { wind, score, riichi, pond, hand } = props.step.seats[seat]!
    const acts = action.type !== 'end' && action.seat === seat
    const hasJustDiscarded = acts && action.type === 'discard' && !ownTurn
    const name = say(seatName(props.names, seat))
    return {
      label: name,
      player: { wind: t(`winds.${wind}`), name },
      edge: t('gameTable.seat', { wind: message(`winds.${wind}`), score }),
      riichi,
      acts,
      pond,
      rows: ROWS,
      marks: pond.map((_, at) => (hasJustDiscarded && at === pond.length - 1 ? 'picked' : undefined)),
      shown: steps ? { ...hand, tiles: props.showsHands ? hand.tiles : [] } : undefined,
    }
  }),
)
</script>

<template>
  <div class="felt game" data-testid="table">
    <h2 class="visually-hidden">{{ round }}</h2>
    <FeltLayout has-ponds>
      <template #above>
        <TableTop :seats show-draws>
          <CentreFacts
            :title="round"
            :note="t('gameTable.wall', { tiles: step.wall })"
            :sticks="step.sticks"
            :indicators="step.indicators"
          />
        </TableTop>
      </template>
      <HandPicker
        class="own"
        :hand="step.seats[me]!.hand"
        :drawn="step.ownTurn?.drew ?? undefined"
        :labels
        :figures
        :open
        @pick="(_, piece) => $emit('pick', piece)"
      />
    </FeltLayout>
  </div>
</template>

<style scoped>
.game {
  container-type: size;
  padding: 0;
}
</style>
