import { northsOf } from '@shared/mahjong/hand'
import type { ScoredDora } from '@shared/mahjong/riichi/score'
import {
  EAST,
  isDragon,
  isRed,
  isWind,
  kindOf,
  NORTH,
  rankOf,
  WHITE,
  type Kind,
  type Tile,
} from '@shared/mahjong/tiles'
import { VARIANTS, type Variant } from '@shared/mahjong/variant'
import type { Position } from '../position'
import { inRiichi, type Win } from '../win'

/** The kind that an indicator points to: the next that is in play in its suit, among the winds or among the dragons. */
export function doraAfter(indicator: Tile, variant = VARIANTS.riichi): Kind {
  const kind = kindOf(indicator)
  if (isWind(kind)) return EAST + ((kind - EAST + 1) % 4)
  if (isDragon(kind)) return WHITE + ((kind - WHITE + 1) % 3)
  const next = rankOf(kind) === 9 ? kind - 8 : kind + 1
  return variant.copies[next] ? next : doraAfter(next, variant)
}

/** How many dora one tile is: one for each indicator that points at it, and one if it is red. */
export const doraCount = (tile: Tile, indicators: readonly Tile[], variant?: Variant): number =>
  indicators.filter((indicator) => doraAfter(indicator, variant) === kindOf(tile)).length +
  Number(isRed(tile))

/** Calls `visit` with each ordinary tile of the finished hand, and each North beside it. */
function forEachTile({ position: { hand }, piece }: Win, visit: (tile: Tile) => void): void {
  for (const tile of hand.tiles) visit(tile)
  if ('tile' in piece) visit(piece.tile)
  for (const meld of hand.melds) for (const tile of meld.tiles) visit(tile)
  for (let left = hand.norths ?? 0; left > 0; left--) visit(NORTH)
}

/** Without quad dora, only the first indicator counts. */
const doraKindsOf = (indicators: readonly Tile[], { rules, variant }: Position): Kind[] =>
  (rules.quadDora === false ? indicators.slice(0, 1) : indicators).map((tile) => doraAfter(tile, variant))

/** For a playing win. It counts the ordinary tiles only, since a joker is never dora. So every reading has the same dora. */
export function doraOf(winning: Win): ScoredDora[] {
  const { position } = winning
  const { indicators, rules, hand } = position
  const doraKinds = doraKindsOf(indicators, position)
  const uraKinds = inRiichi(winning) && rules.uraDora !== false ? doraKindsOf(winning.ura, position) : []
  const dora: Tile[] = []
  const red: Tile[] = []
  const ura: Tile[] = []
  forEachTile(winning, (tile) => {
    const kind = kindOf(tile)
    for (let at = 0; at < doraKinds.length; at++) if (doraKinds[at] === kind) dora.push(tile)
    for (let at = 0; at < uraKinds.length; at++) if (uraKinds[at] === kind) ura.push(tile)
    if (isRed(tile) && rules.redFives) red.push(tile)
  })

  const scored: ScoredDora[] = []
  if (dora.length) scored.push({ id: 'dora', han: dora.length, tiles: dora })
  if (red.length) scored.push({ id: 'red-dora', han: red.length, tiles: red })
  if (ura.length) scored.push({ id: 'ura-dora', han: ura.length, tiles: ura })
  if (hand.norths) scored.push({ id: 'north-dora', han: hand.norths, tiles: northsOf(hand) })
  return scored
}
