<script setup lang="ts">
/** A hand from which one piece is chosen: by a click, or by arrows or notation and then Enter. */
import { useTemplateRef } from 'vue'
import { useRovingFocus } from '@renderer/composables/focus'
import { useShortcuts } from '@renderer/composables/keys'
import { useTypedTiles } from '@renderer/composables/typed-tiles'
import { pieceKey, type Hand, type JokerId, type Piece } from '@shared/mahjong/hand'
import { formatTile, isRed, parseTile, type Kind, type Tile } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import HandTiles from './HandTiles.vue'
import TypedEcho from './TypedEcho.vue'
import type { Parting } from './blocks'
import type { Label } from './marks'

const props = defineProps<{
  hand: Hand
  open: boolean
  drawn?: Tile | JokerId
  /** A tile beside the hand that cannot be picked, such as one on offer. */
  extra?: Piece & { caption: string }
  wild?: Kind
  labels?: Record<string, Label>
  figures?: Record<string, string>
  parting?: Parting
}>()
defineEmits<{ pick: [key: string, piece: Piece] }>()

const root = useTemplateRef('root')
const isOpen = (): boolean => props.open
const buttonsLike = (test: (key: string) => boolean): HTMLElement[] =>
  [...root.value!.querySelectorAll<HTMLElement>('[data-tile]')].filter((button) => test(button.dataset.tile!))

const { pending, problem } = useTypedTiles(([tile, ...more]) => {
  if (more.length) return t('handPicker.oneTile')
  // A red five lies before the plain ones.
  const button = buttonsLike((key) => key === pieceKey({ tile: tile! })).at(isRed(tile!) ? 0 : -1)
  button?.focus({ focusVisible: true })
  return button ? undefined : t('handPicker.notInHand', { notation: formatTile(tile!) })
}, isOpen)

function focusNextJoker(): void {
  const jokers = buttonsLike((key) => key.startsWith('{') || parseTile(key) === props.wild)
  const current = jokers.findIndex((button) => button === document.activeElement)
  problem.value = ''
  jokers[(current + 1) % jokers.length]?.focus({ focusVisible: true })
}

useShortcuts({ j: focusNextJoker }, isOpen)
useRovingFocus(root, isOpen)
</script>

<template>
  <div ref="root" class="picker">
    <HandTiles
      :hand
      :drawn
      :extra
      :wild
      :labels
      :figures
      :parting
      :pickable="open"
      @pick="$emit('pick', pieceKey($event), $event)"
    />
    <TypedEcho class="typed" :pending="open ? pending : ''" :problem="open ? problem : ''" />
  </div>
</template>

<style scoped>
.picker {
  position: relative;
}

.typed {
  position: absolute;
  inset: calc(100% + 2px) 0 auto;
}
</style>
