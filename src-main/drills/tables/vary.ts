/** The same table in other tiles. */
import type { Random } from '@main/engine/random'
import type { HiddenHandsText, TableText } from '@shared/drills/table'
import { tilesInField } from '@shared/drills/table-tiles'
import { isDragon, isHonour, isRed, kindAt, rankOf, redFive, suitOf, WHITE } from '@shared/mahjong/tiles'
import { formatTiles, formatTilesInOrder } from '@shared/notation'
import type { Symmetry } from '../kit/symmetry'

const DRAGONS = 3

/**
 * It keeps every dora and value honour what it was. Each wind is somebody's seat, so the winds stay. The dragons go
 * round in their order, and ranks are mirrored only where no indicator is a number, since one points at the next rank.
 */
function tableSymmetry({ indicators }: TableText, random: Random): Symmetry {
  const suits = random.shuffled([0, 1, 2])
  const steps = random.int(0, DRAGONS - 1)
  const mirrored = tilesInField('indicators', indicators).every(isHonour) && random.chance(0.5)
  return (tile) => {
    if (isHonour(tile)) return isDragon(tile) ? WHITE + ((tile - WHITE + steps) % DRAGONS) : tile
    const suit = suits[suitOf(tile)]!
    return isRed(tile) ? redFive(suit) : kindAt(suit, mirrored ? 10 - rankOf(tile) : rankOf(tile))
  }
}

/** A body with its `table` and `secret` under one random symmetry. Its other fields stay as they are. */
export function varyTable<Body extends { table: TableText; secret?: HiddenHandsText }>(
  body: Body,
  random: Random,
): Body {
  const { table, secret } = body
  const { phase } = table
  const symmetry = tableSymmetry(table, random)
  const inOrder = (text: string): string => formatTilesInOrder(tilesInField('table', text).map(symmetry))
  const sorted = (text: string): string => formatTiles(tilesInField('table', text).map(symmetry))
  const varied: TableText = {
    ...table,
    hand: sorted(table.hand),
    phase:
      phase.name === 'offer'
        ? { ...phase, tile: inOrder(phase.tile) }
        : { ...phase, ...(phase.drawn && { drawn: inOrder(phase.drawn) }) },
    indicators: inOrder(table.indicators),
    seats: table.seats.map((seat) => ({
      ...seat,
      pond: inOrder(seat.pond),
      ...(seat.sets && {
        sets: seat.sets.map(({ tiles, taken }) => ({
          tiles: sorted(tiles),
          ...(taken && { taken: { ...taken, tile: inOrder(taken.tile) } }),
        })),
      }),
    })),
  }
  return { ...body, table: varied, ...(secret && { secret: { hands: secret.hands.map(sorted) } }) }
}
