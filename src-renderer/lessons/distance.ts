import { handIn } from '@renderer/composables/notation'

/** What the distance count gives one block: 0 for a set, 1 for two tiles, 2 for a loose tile, -1 for a joker. */
export function distanceOf(block: string): number {
  const { tiles, jokers } = handIn(block)
  return jokers.length ? -jokers.length : 3 - tiles.length
}
