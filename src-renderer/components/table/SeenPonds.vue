<script setup lang="ts">
/**
 * A table for a question that lists its seen tiles, and does not say who discarded them. They are dealt round the
 * opponents' ponds, where they cannot make the player furiten. The slot fills the centre.
 */
import { computed } from 'vue'
import { kindOf, WINDS, type Kind, type Tile, type Wind } from '@shared/mahjong/tiles'
import { variantOf, type InVariant } from '@shared/mahjong/variant'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import TableTop, { type TableSeat } from './TableTop.vue'

const props = defineProps<{
  rules: InVariant
  seen: Tile[]
  own?: Tile[]
  seat?: Wind
  lit?: Kind[]
  ownRows?: number
}>()

const seats = computed(() => {
  const { seats } = variantOf(props.rules)
  const opponents = seats - 1
  const dealt = Array.from({ length: opponents }, (_, turn) =>
    props.seen.filter((_, at) => at % opponents === turn),
  )
  return [props.own ?? [], ...dealt].map((tiles, steps): TableSeat => {
    const wind = props.seat && WINDS[(WINDS.indexOf(props.seat) + steps) % seats]!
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
