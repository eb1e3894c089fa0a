/** A suit's row, and its row after each draw or each discard. That takes the automaton 54 steps, so recent answers are kept. */
import type { Counts } from '@shared/mahjong/tiles'
import type { Frame } from './distance'
import { advance, makeRoom, ranksIn, rowOf, startOf, symbolOf } from './suit-automaton'

/** What happens to each rank in turn: it is drawn, or discarded. */
export type Change = 1 | -1

/** Each suit and change has slots of its own, so that reading one never overwrites the answer for another. */
const SLOT_BITS = 12
const SLOTS = 8 << SLOT_BITS
/** A slot's rows are those after changing each rank, and then at this place the suit's own. */
export const OWN_ROW = 9
const SLOT = OWN_ROW + 1

export const suitRows = new Uint16Array(SLOTS * SLOT)
/** For each slot, the keys of the counts and the caps that it answers for. */
const keys = new Int32Array(SLOTS * 2).fill(-1)
let keysFrom = 0

function fillSlot({ counts, caps }: Frame, suit: number, change: Change, at: number): void {
  const ranks = ranksIn(suit)
  let state = startOf(suit)
  // Until the suit ends, the slot holds the states that lead to its rows.
  for (let rank = 0; rank < ranks; rank++) {
    const kind = suit * 9 + rank
    const symbol = symbolOf(counts[kind]!, caps[kind]!)
    for (let drawn = at; drawn < at + rank; drawn++) suitRows[drawn] = advance(suitRows[drawn]!, symbol)
    const isPossible = change > 0 ? counts[kind]! < caps[kind]! : counts[kind]! > 0
    suitRows[at + rank] = advance(state, isPossible ? symbol + change : symbol)
    state = advance(state, symbol)
  }
  for (let drawn = at; drawn < at + ranks; drawn++) suitRows[drawn] = rowOf(suitRows[drawn]!)
  suitRows[at + OWN_ROW] = rowOf(state)
}

/** Call before each question. */
export function prepareSuitRows(): void {
  const generation = makeRoom()
  if (generation !== keysFrom) keys.fill(-1)
  keysFrom = generation
}

/** A suit's counts or caps as a number in base 5, with its lowest rank as the units. */
export function suitKey(counts: Counts, suit: number): number {
  let key = 0
  for (let kind = suit * 9 + ranksIn(suit) - 1; kind >= suit * 9; kind--) key = (key * 5 + counts[kind]!) | 0
  return key
}

/** Where the suit's rows begin in `suitRows`. They are good until the same suit is read again. */
export function readSuit(
  frame: Frame,
  suit: number,
  change: Change,
  countsKey: number,
  capsKey: number,
): number {
  const part = change > 0 ? suit : 4 + suit
  const slot = (part << SLOT_BITS) | (Math.imul(countsKey + (capsKey << 7), 0x9e3779b1) >>> (32 - SLOT_BITS))
  if (keys[2 * slot] !== countsKey || keys[2 * slot + 1] !== capsKey) {
    fillSlot(frame, suit, change, slot * SLOT)
    keys[2 * slot] = countsKey
    keys[2 * slot + 1] = capsKey
  }
  return slot * SLOT
}
