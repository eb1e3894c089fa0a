import type { DoraId, ScoredDora } from '@shared/riichi'
import { EAST, isDragon, isRed, isWind, kindOf, rankOf, WHITE, type Kind, type Tile } from '@shared/tiles'
import { inRiichi, type WinningHand } from './win'

/** The kind that an indicator points to: the next in its suit, among the winds or among the dragons. */
export function doraAfter(indicator: Tile): Kind {
  const kind = kindOf(indicator)
  if (isWind(kind)) return EAST + ((kind - EAST + 1) % 4)
  if (isDragon(kind)) return WHITE + ((kind - WHITE + 1) % 3)
  return rankOf(kind) === 9 ? kind - 8 : kind + 1
}

function indicated(tiles: readonly Tile[], indicators: readonly Tile[]): Tile[] {
  const found: Tile[] = []
  for (const indicator of indicators) {
    const dora = doraAfter(indicator)
    for (const tile of tiles) if (kindOf(tile) === dora) found.push(tile)
  }
  return found
}

/** Counts the ordinary tiles only, since a joker is never dora. So every reading has the same dora. */
export function doraOf(winning: WinningHand): ScoredDora[] {
  const { hand, win, rules } = winning
  const held = hand.tiles.slice()
  if ('tile' in win) held.push(win.tile)
  for (const meld of hand.melds) for (const tile of meld.tiles) held.push(tile)

  const scored: ScoredDora[] = []
  const add = (id: DoraId, tiles: Tile[]): void => {
    if (tiles.length) scored.push({ id, han: tiles.length, tiles })
  }
  add('dora', indicated(held, winning.dora))
  if (rules.redFives) add('red-dora', held.filter(isRed))
  if (inRiichi(winning)) add('ura-dora', indicated(held, winning.ura))
  return scored
}
