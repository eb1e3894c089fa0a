<script setup lang="ts">
/**
 * A table for a question that lists its seen tiles, and does not say who discarded them. They are dealt round the
 * opponents' ponds, where they cannot make the player furiten. The slot fills the centre.
 */
import { computed } from 'vue'
import { kindOf, WINDS, type Kind, type Tile, type Wind } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import TableTop, { type TableSeat } from './TableTop.vue'

const props = defineProps<{ seen: Tile[]; own?: Tile[]; seat?: Wind; lit?: Kind[]; ownRows?: number }>()

const OPPONENTS = 3

const seats = computed(() => {
  const dealt = Array.from({ length: OPPONENTS }, (_, turn) =>
    props.seen.filter((_, at) => at % OPPONENTS === turn),
  )
  return [props.own ?? [], ...dealt].map((tiles, steps): TableSeat => {
    const wind = props.seat && WINDS[(WINDS.indexOf(props.seat) + steps) % WINDS.length]!
    return {
      label: t(steps ? 'tableFacts.opponent' : 'tableFacts.you'),
      edge:
        wind && t('tableFacts.player', { wind: message(`winds.${wind}`), isYou: !steps, inRiichi: false }),
      pond: tiles.map((tile) => ({ tile })),
      marks: tiles.map((tile) => (props.lit?.includes(kindOf(tile)) ? 'lit' : undefined)),
      rows: steps ? 0 : props.ownRows,
    }
  })
})
</script>

<template>
  <TableTop :seats>
    <slot>
      <p class="muted">{{ t('tableFacts.seenCount', { count: seen.length }) }}</p>
    </slot>
  </TableTop>
</template>
