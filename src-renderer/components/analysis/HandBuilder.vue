<script setup lang="ts">
/** Clicks a hand together. With `seen`, tiles can also go among the seen ones. Those `elsewhere` are used up too. */
import { computed, ref, watch } from 'vue'
import { handSize, meldTiles, northsOf, withTile, type Hand, type Meld } from '@shared/mahjong/hand'
import type { Rules } from '@shared/mahjong/rules'
import { countKinds, isRed, kindOf, NORTH, sortTiles, startsSequence, type Tile } from '@shared/mahjong/tiles'
import { completeSize, variantOf } from '@shared/mahjong/variant'
import { t } from '@shared/text'
import SegmentedControl from '../controls/SegmentedControl.vue'
import TilePalette from '../tiles/TilePalette.vue'

const props = defineProps<{
  hand: Hand
  seen?: Tile[]
  elsewhere?: Tile[]
  rules: Pick<Rules, 'redFives' | 'variant'>
}>()
const emit = defineEmits<{ edit: [changed: { hand?: Hand; seen?: Tile[] }] }>()

const TARGETS = ['hand', 'seen', 'sequence', 'triplet', 'quad', 'concealed', 'norths'] as const

const target = ref<(typeof TARGETS)[number]>('hand')
const variant = computed(() => variantOf(props.rules))
const options = computed(() => {
  const { callsSequences, setsNorthsAside } = variant.value
  const isOffered: Record<string, boolean> = {
    seen: !!props.seen,
    sequence: callsSequences,
    norths: setsNorthsAside,
  }
  return TARGETS.filter((value) => isOffered[value] ?? true).map((value) => ({
    value,
    label: t(`handBuilder.targets.${value}`),
  }))
})
watch(variant, () => (target.value = 'hand'))

const used = computed(() => [
  ...props.hand.tiles,
  ...meldTiles(props.hand),
  ...northsOf(props.hand),
  ...(props.seen ?? []),
  ...(props.elsewhere ?? []),
])

function tilesFor(tile: Tile): Tile[] {
  const kind = kindOf(tile)
  if (['hand', 'seen', 'norths'].includes(target.value)) return [tile]
  if (target.value === 'sequence') return [tile, kind + 1, kind + 2]
  return sortTiles([tile, ...Array<Tile>(target.value === 'triplet' ? 2 : 3).fill(kind)])
}

function isDisabled(tile: Tile): boolean {
  if (target.value === 'sequence' && !startsSequence(kindOf(tile))) return true
  if (target.value === 'norths' && tile !== NORTH) return true
  if (isRed(tile) && used.value.includes(tile)) return true
  const added = tilesFor(tile)
  const size = handSize(props.hand) + Math.min(added.length, 3)
  return (
    (target.value !== 'seen' && target.value !== 'norths' && size > completeSize(variant.value)) ||
    countKinds([...used.value, ...added]).some((copies, kind) => copies > variant.value.copies[kind]!)
  )
}

function add(tile: Tile): void {
  const { hand, seen = [] } = props
  if (target.value === 'hand') return emit('edit', { hand: withTile(hand, tile) })
  if (target.value === 'seen') return emit('edit', { seen: [...seen, tile] })
  if (target.value === 'norths') return emit('edit', { hand: { ...hand, norths: (hand.norths ?? 0) + 1 } })
  const concealed = target.value === 'concealed'
  const meld: Meld = {
    shape: target.value === 'concealed' ? 'quad' : target.value,
    concealed,
    tiles: tilesFor(tile),
  }
  emit('edit', { hand: { ...hand, melds: [...hand.melds, meld] } })
}
</script>

<template>
  <div class="stack builder" data-testid="builder">
    <div class="row">
      <span class="muted small">{{ t('handBuilder.addTo') }}</span>
      <SegmentedControl v-model="target" :label="t('handBuilder.addTo')" :options />
      <span v-if="target === 'sequence'" class="muted small">{{ t('handBuilder.clickLowest') }}</span>
    </div>
    <TilePalette :rules :red-fives="rules.redFives" :is-disabled @pick="add" />
  </div>
</template>

<style scoped>
.builder {
  --palette-tile: 34px;
  gap: 8px;
}
</style>
