import type { StudiedPosition } from '@shared/app/study'
import type { TableText } from '@shared/drills/table'
import { tilesOfTable } from '@shared/drills/table-tiles'
import { roundWindOf } from '@shared/mahjong/game'
import { differingOptions, resolveRules } from '@shared/mahjong/rules'
import { formatHand, formatTiles, parseHand, parseTiles } from '@shared/notation'

/** The player's position at a table, as the fields of Analyse hold it. */
export function positionAtTable(table: TableText): StudiedPosition {
  const { hand, seats, indicators } = tilesOfTable(table)
  const own = seats[table.seat]!
  const seen = seats
    .filter((seat) => seat !== own)
    .flatMap(({ pond, melds }) => [
      ...pond.flatMap(({ tile, called }) => (called ? [] : tile)),
      ...melds.flatMap(({ tiles }) => tiles),
    ])
  // A discard that was called lies in another's set, and counts among the player's own discards alone.
  for (const { tile, called } of own.pond) if (called) seen.splice(seen.indexOf(tile), 1)
  return {
    hand: formatHand(hand),
    seat: own.wind,
    round: roundWindOf(table),
    dora: formatTiles(indicators),
    ownDiscards: formatTiles(own.pond.map(({ tile }) => tile)),
    seen: formatTiles(seen),
    rules: table.rules,
  }
}

/** The same tiles typed in another order are still the table's. */
export function isAtTable(position: StudiedPosition, table: TableText): boolean {
  const opened = positionAtTable(table)
  const hand = parseHand(position.hand)
  const hasSameTiles = (field: 'dora' | 'ownDiscards' | 'seen'): boolean => {
    const tiles = parseTiles(position[field] ?? '')
    return tiles.ok && formatTiles(tiles.value) === opened[field]
  }
  return (
    hand.ok &&
    formatHand(hand.value) === opened.hand &&
    !position.wild &&
    position.seat === opened.seat &&
    position.round === opened.round &&
    (['dora', 'ownDiscards', 'seen'] as const).every(hasSameTiles) &&
    !differingOptions(resolveRules(position.rules), resolveRules(table.rules)).length
  )
}
