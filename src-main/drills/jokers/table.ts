/** What lies on the table for a question's jokers, and how it is written into the question. */
import { positionOf, type Position } from '@main/engine/position'
import { writeHand } from '@main/engine/write-position'
import type { HandQuestion } from '@shared/drills/hands'
import { handOf, type JokerId } from '@shared/mahjong/hand'
import { restsOn, type Joker } from '@shared/mahjong/jokers'
import type { Rules } from '@shared/mahjong/rules'
import { COPIES, formatTile, isHonour, KINDS, WINDS, type Kind, type Tile } from '@shared/mahjong/tiles'
import { Stock, takeOpponentsDiscards } from '../kit/stock'
import type { PickedJokers } from './pick'

const idsOf = (jokers: readonly Joker[]): JokerId[] => jokers.map(({ id }) => id)

/** Discards, and at times every copy of one of them. */
function takeShownTiles(stock: Stock): Tile[] {
  const { random } = stock
  const tiles = takeOpponentsDiscards(stock, random.int(8, 12))
  const dead = random.pick(tiles)
  return random.chance(0.4) ? [...tiles, ...stock.take(Array<Kind>(stock.left(dead)).fill(dead))!] : tiles
}

/** A position with no hand yet. A pocchi is never drawn in riichi here: it would win at once, not wait. */
export function layTable(stock: Stock, rules: Rules, jokers: readonly Joker[]): Position {
  const { random } = stock
  return {
    ...positionOf(handOf([]), rules, restsOn(idsOf(jokers), 'shown') ? takeShownTiles(stock) : []),
    seat: random.pick(WINDS.slice(0, stock.variant.seats)),
    dice: random.int(1, 6) + random.int(1, 6),
  }
}

/** A number tile of which every copy is still in the wall. */
export const pickGold = (stock: Stock): Kind =>
  stock.random.pick(KINDS.filter((kind) => !isHonour(kind) && stock.left(kind) === COPIES))

export function seatHand(
  stock: Stock,
  table: Position,
  tiles: readonly Tile[],
  picked: PickedJokers,
): Position {
  if (!picked.gold) return { ...table, hand: { ...handOf(tiles), jokers: idsOf(picked.jokers) } }
  const wild = pickGold(stock)
  return { ...table, hand: handOf([...tiles, ...picked.jokers.map(() => wild)]), wild }
}

/** It names only what `jokers` depend on. */
export function questionWith(position: Position, jokers: readonly Joker[]): HandQuestion {
  const { wild, seat, dice, pocchiDrawnInRiichi } = position
  const ids = idsOf(jokers)
  return {
    ...writeHand(position),
    ...(wild !== null && {
      wild: formatTile(wild),
    }),
    ...(restsOn(ids, 'seat') && { seat }),
    ...(restsOn(ids, 'dice') && { dice }),
    ...(restsOn(ids, 'riichi') && { pocchiDrawnInRiichi }),
  }
}
