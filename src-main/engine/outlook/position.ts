import { concealedSize, FULL_HAND, meldTiles, type Hand } from '@shared/hand'
import type { OutlookRequest } from '@shared/outlook'
import { fail, ok, type Result } from '@shared/result'
import { kindOf, type Tile, type Wind } from '@shared/tiles'
import { checkCopies, unseenCopies, type Position } from '../position'
import { readPosition, readTileField } from '../read-position'

/** A hand of 3k+2 tiles with no wild kind. `seen` holds all that is on show, `dora` and `ownDiscards` too. */
export interface OutlookPosition extends Position {
  round: Wind
  /** Indicators. */
  dora: readonly Tile[]
  ownDiscards: readonly Tile[]
  draws: number
  exchanges: 0 | 1
}

/** With sets left out, nothing can be said of yaku or points. */
export const isWhole = (hand: Hand): boolean => concealedSize(hand) + 3 * hand.melds.length === FULL_HAND

export const hasPoints = (hand: Hand): boolean => isWhole(hand) && hand.jokers.length === 0

export const countUnseen = (position: Position): number =>
  unseenCopies(position).reduce((sum, copies) => sum + copies, 0)

/** Turns unchecked text into a legal position, or says why it is not one. */
export function readOutlookRequest(request: OutlookRequest): Result<OutlookPosition> {
  const position = readPosition(request)
  if (!position.ok) return position
  const dora = readTileField('dora', request.dora)
  if (!dora.ok) return dora
  const ura = readTileField('ura', request.ura)
  if (!ura.ok) return ura
  const own = readTileField('ownDiscards', request.ownDiscards)
  if (!own.ok) return own

  const { hand, seen, rules } = position.value
  const size = concealedSize(hand)
  if (size % 3 !== 2)
    return fail('bad-size', `The outlook compares discards, so add the drawn tile to these ${size}.`)
  return (
    checkCopies({
      'the hand': hand.tiles,
      'its sets': meldTiles(hand),
      'the indicators': dora.value,
      'your discards': own.value,
      'the seen tiles': seen,
    }) ??
    ok({
      ...position.value,
      hand: rules.redFives ? hand : { ...hand, tiles: hand.tiles.map(kindOf) },
      seen: [...seen, ...dora.value, ...own.value],
      round: request.round ?? 'E',
      dora: dora.value,
      ownDiscards: own.value,
      draws: request.draws,
      exchanges: request.exchanges ?? 0,
    })
  )
}
