/** What a player can count at the table, which the rules, themes and hints of the decisions rest on. */
import { prospectOf } from '@main/engine/analyse'
import type { SeatView } from '@main/engine/game/view'
import { afterDiscard, without, type Position } from '@main/engine/position'
import { doraCount } from '@main/engine/riichi/dora'
import { isNearTheEnd } from '@shared/drills/decisions'
import type { Prospect } from '@shared/mahjong/analysis'
import type { Option } from '@shared/mahjong/coach'
import { SEATS, type Seat } from '@shared/mahjong/game'
import { meldTiles } from '@shared/mahjong/hand'
import { kindOf, type Kind, type Tile } from '@shared/mahjong/tiles'
import type { Param } from '@shared/text/message'

/** With no more than this in the wall, each player has three draws at most. */
const LAST_DRAWS = 12
/** A wait is good with more winning tiles left than this. */
const POOR_WAIT = 4
/** A hand that wins less often than this is hardly in the race. */
export const HOPELESS = 0.05

export const isLate = ({ tilesLeft }: SeatView): boolean => tilesLeft <= LAST_DRAWS

export const isGoodWait = ({ shanten, left }: Prospect): boolean => shanten === 0 && left > POOR_WAIT

export const inRiichi = ({ seats, seat }: SeatView): Seat[] =>
  SEATS.filter((each) => each !== seat && seats[each]!.riichi)

export const tableThemes = (view: SeatView) => ({
  'last-rounds': isNearTheEnd(view),
  'last-draws': isLate(view),
})

/** From 1. A tie goes to the player who sat nearer to the first dealer. */
export function placeOf({ seats, seat, dealer, number }: SeatView): number {
  const turnOf = (each: Seat): number => (each - dealer + number + SEATS.length) % SEATS.length
  const leads = (each: Seat): number => seats[each]!.score - seats[seat]!.score || turnOf(seat) - turnOf(each)
  return 1 + SEATS.filter((each) => leads(each) > 0).length
}

export const countDora = ({ hand, indicators, rules }: Position): number =>
  [...hand.tiles, ...meldTiles(hand)].reduce(
    (sum, tile) => sum + doraCount(tile, rules.quadDora === false ? indicators.slice(0, 1) : indicators),
    0,
  )

/** For an option that discards on the player's own turn. */
export const positionAfter = ({ position }: SeatView, { discard }: Option): Position =>
  afterDiscard(position, { tile: discard! })

export const prospectAfter = (view: SeatView, option: Option): Prospect =>
  prospectOf(positionAfter(view, option))

/** For a seat that has just drawn. */
export const prospectBeforeDraw = ({ position, drawn }: SeatView): Prospect =>
  prospectOf(without(position, { tile: drawn! }))

export const isUseful = ({ accepts }: Prospect, tile: Tile): boolean =>
  accepts.some(({ kind }) => kind === kindOf(tile))

export const waitsText = (waits: readonly { kind: Kind }[]): Param => ({
  and: waits.map(({ kind }) => ({ tile: kind })),
})
