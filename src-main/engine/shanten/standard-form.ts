/** Sets and a pair: the four suits' rows, merged. A kind is useful if the row with one more of it does better. */
import { HONOURS } from '@shared/mahjong/tiles'
import { lowestBit, offer, type Distance, type Frame } from './distance'
import { cellOf, merge, missingIn } from './rows'
import type { Tally } from './special-forms'
import { advance, makeRoom, ranksIn, rowOf, startOf, symbolOf } from './suit-automaton'
import { OWN_ROW, prepareSuitRows, readSuit, suitKey, suitRows, type Change } from './suit-draws'

export function missingInStandard({ counts, caps, sets }: Frame): number {
  makeRoom()
  let row = rowOf(startOf(HONOURS))
  for (let suit = 0; suit < 4; suit++) {
    let state = startOf(suit)
    for (let kind = suit * 9; kind < suit * 9 + ranksIn(suit); kind++)
      state = advance(state, symbolOf(counts[kind]!, caps[kind]!))
    row = merge(row, rowOf(state))
  }
  return missingIn(row, cellOf(sets, 1))
}

/** By suit: where its rows begin in `suitRows`. */
const loaded = new Int32Array(4)
/** By suit: the last question put to `usefulRanks` since it was loaded, and the answer. Discards often repeat it. */
const lastOthers = new Int32Array(4)
const lastRanks = new Int32Array(4)

export function loadKeyedSuit(
  frame: Frame,
  suit: number,
  change: Change,
  countsKey: number,
  capsKey: number,
): void {
  loaded[suit] = readSuit(frame, suit, change, countsKey, capsKey)
  lastOthers[suit] = 0
}

export const loadSuit = (frame: Frame, suit: number): void =>
  loadKeyedSuit(frame, suit, 1, suitKey(frame.counts, suit), suitKey(frame.caps, suit))

export function loadSuits(frame: Frame): void {
  prepareSuitRows()
  for (let suit = 0; suit < 4; suit++) loadSuit(frame, suit)
}

const rowOfSuit = (suit: number): number => suitRows[loaded[suit]! + OWN_ROW]!

/** A bit for each rank of `suit` whose draw leaves one fewer than `missing`, given the row of the other suits. */
function usefulRanks(suit: number, others: number, goal: number, missing: number): number {
  if (others === lastOthers[suit]) return lastRanks[suit]!
  const first = loaded[suit]!
  let ranks = 0
  for (let drawn = first + ranksIn(suit) - 1; drawn >= first; drawn--)
    ranks = (ranks << 1) | (missing - missingIn(merge(others, suitRows[drawn]!), goal))
  lastOthers[suit] = others
  return (lastRanks[suit] = ranks)
}

/** For the suits as last loaded. */
export function offerStandard(sets: number, best: Distance): void {
  const goal = cellOf(sets, 1)
  const low = merge(rowOfSuit(0), rowOfSuit(1))
  const high = merge(rowOfSuit(2), rowOfSuit(HONOURS))
  const missing = missingIn(merge(low, high), goal)
  if (missing > best.missing) return
  let suited = 0
  for (let suit = 0; suit < HONOURS; suit++)
    suited |=
      usefulRanks(suit, merge(suit < 2 ? high : low, rowOfSuit(suit ^ 1)), goal, missing) << (9 * suit)
  offer(best, missing, suited, usefulRanks(HONOURS, merge(low, rowOfSuit(2)), goal, missing))
}

/** A bit for each rank of `suit` whose discard leaves `missing` as it is, among those that are `held`. */
function spareRanks(suit: number, held: number, others: number, goal: number, missing: number): number {
  let ranks = 0
  for (let bits = held; bits; bits &= bits - 1) {
    const rank = lowestBit(bits)
    ranks |= (missing + 1 - missingIn(merge(others, suitRows[loaded[suit]! + rank]!), goal)) << rank
  }
  return ranks
}

/** Like `offerStandard` for suits loaded for discards, with the kinds that can be spared in place of the useful. */
export function offerSpareInStandard(sets: number, { suitedOnce, honoursOnce }: Tally, best: Distance): void {
  const goal = cellOf(sets, 1)
  const low = merge(rowOfSuit(0), rowOfSuit(1))
  const high = merge(rowOfSuit(2), rowOfSuit(HONOURS))
  const missing = missingIn(merge(low, high), goal)
  let suited = 0
  for (let suit = 0; suit < HONOURS; suit++) {
    const others = merge(suit < 2 ? high : low, rowOfSuit(suit ^ 1))
    suited |= spareRanks(suit, (suitedOnce >> (9 * suit)) & 0x1ff, others, goal, missing) << (9 * suit)
  }
  offer(best, missing, suited, spareRanks(HONOURS, honoursOnce, merge(low, rowOfSuit(2)), goal, missing))
}
