<script lang="ts">
import type { Seat } from '@shared/mahjong/game'
import type { Tile } from '@shared/mahjong/tiles'

/** A discard that may be lit. `order` is how many discards, by anyone, came before it. */
export interface LaidTile {
  seat: Seat
  tile: Tile
  order: number
}
</script>

<script setup lang="ts">
/**
 * A stored table on the felt, with the player's hand along the bottom. While it is `open`, a tile of the hand can be
 * picked. A tile on offer is marked in its pond, and lies beside the hand too.
 */
import { computed } from 'vue'
import type { RevealedHand, TableText } from '@shared/drills/table'
import { tilesOfTable } from '@shared/drills/table-tiles'
import { passedAfter, type Discard } from '@shared/mahjong/defence'
import { seatAfter, SEATS } from '@shared/mahjong/game'
import { FULL_HAND, type Piece } from '@shared/mahjong/hand'
import { say, t } from '@shared/text'
import { message } from '@shared/text/message'
import { roundTitle } from '@shared/text/names'
import HandPicker from '../tiles/HandPicker.vue'
import type { Label } from '../tiles/marks'
import CentreFacts from './CentreFacts.vue'
import FeltLayout from './FeltLayout.vue'
import TableTop, { type TableSeat } from './TableTop.vue'

const props = defineProps<{
  table: TableText
  open?: boolean
  labels?: Record<string, Label>
  figures?: Record<string, string>
  /** One or two opponents. The others' discards that have passed each are marked. */
  threats?: readonly Seat[]
  lit?: (discard: LaidTile) => boolean
  litInSets?: (tile: Tile) => boolean
  revealed?: readonly RevealedHand[]
}>()
defineEmits<{ pick: [key: string, piece: Piece] }>()

const tiles = computed(() => tilesOfTable(props.table))

const seats = computed(() =>
  SEATS.map((steps): TableSeat => {
    const { table, threats = [], lit, revealed } = props
    const { phase, order } = table
    const seat = seatAfter(table.seat, steps)
    const { pond, melds } = tiles.value.seats[seat]!
    const { score, riichi } = table.seats[seat]!
    const [wind, inRiichi] = [message(`winds.${tiles.value.seats[seat]!.wind}`), riichi !== undefined]
    const offered = phase.name === 'offer' && !phase.quad ? order.length - 1 : undefined
    const hasPassed = (threat: Seat | undefined, { order }: Discard): boolean =>
      threat !== undefined &&
      threat !== seat &&
      order !== offered &&
      order > passedAfter(tiles.value.seats[threat]!.pond)
    const hidden = revealed?.find((hand) => hand.seat === seat)?.tiles ?? []
    return {
      label: t('decisionTable.label', { wind, score, inRiichi, isYou: !steps }),
      edge: t('decisionTable.seat', { wind, score }),
      riichi: inRiichi,
      acts: phase.name === 'offer' && phase.seat === seat,
      pond: pond.map((discard) => ({
        ...discard,
        passed: hasPassed(threats[0], discard),
        passedSecond: hasPassed(threats[1], discard),
      })),
      marks: pond.map((discard) =>
        discard.order === offered ? 'picked' : lit?.({ ...discard, seat }) ? 'lit' : undefined,
      ),
      // The room is kept from the start, so that the table stays still when the hands are shown.
      shown: steps ? { tiles: hidden, melds } : undefined,
      unshown: hidden.length ? 0 : FULL_HAND - 1 - 3 * melds.length,
    }
  }),
)

const offer = computed(() => {
  const { phase } = props.table
  if (phase.name !== 'offer') return undefined
  const wind = message(`winds.${tiles.value.seats[phase.seat]!.wind}`)
  return { tile: tiles.value.newest!, caption: t('decisionTable.offered', { wind }) }
})
</script>

<template>
  <FeltLayout has-ponds>
    <template #above>
      <TableTop :seats :lit-in-sets show-draws>
        <CentreFacts
          :title="say(roundTitle(table))"
          :note="t('gameTable.wall', { tiles: table.tilesLeft })"
          :sticks="table.sticks"
          :indicators="tiles.indicators"
        />
      </TableTop>
    </template>
    <HandPicker
      :hand="tiles.hand"
      :drawn="offer ? undefined : (tiles.newest ?? undefined)"
      :extra="offer"
      :open
      :labels
      :figures
      @pick="(key, piece) => $emit('pick', key, piece)"
    />
  </FeltLayout>
</template>
