/** Seven pairs and thirteen orphans, which depend only on the kinds held once and twice. */
import { FULL_HAND } from '@shared/hand'
import { EAST, KIND_COUNT, KINDS, ORPHANS, type Counts } from '@shared/tiles'
import { countBits, kindSetOf, offer, type Reach } from './reach'

const ALL = kindSetOf(KINDS)
const ALL_ORPHANS = kindSetOf(ORPHANS)

/** The kinds held at least once and at least twice, as bits. */
export interface Tally {
  suitedOnce: number
  suitedTwice: number
  honoursOnce: number
  honoursTwice: number
}

export function tallyOf(counts: Counts): Tally {
  const tally = { suitedOnce: 0, suitedTwice: 0, honoursOnce: 0, honoursTwice: 0 }
  for (let kind = 0; kind < KIND_COUNT; kind++) if (counts[kind]) retally(tally, kind, counts[kind]!)
  return tally
}

/** Records that the hand now holds `held` copies of `kind`. */
export function retally(tally: Tally, kind: number, held: number): void {
  const bit = 1 << (kind < EAST ? kind : kind - EAST)
  const once = held >= 1 ? bit : 0
  const twice = held >= 2 ? bit : 0
  if (kind < EAST) {
    tally.suitedOnce = (tally.suitedOnce & ~bit) | once
    tally.suitedTwice = (tally.suitedTwice & ~bit) | twice
  } else {
    tally.honoursOnce = (tally.honoursOnce & ~bit) | once
    tally.honoursTwice = (tally.honoursTwice & ~bit) | twice
  }
}

export function offerSevenPairs(tally: Tally, best: Reach): void {
  const pairs = countBits(tally.suitedTwice) + countBits(tally.honoursTwice)
  const kinds = countBits(tally.suitedOnce) + countBits(tally.honoursOnce)
  const missing = FULL_HAND - pairs - Math.min(kinds, 7)
  // The pairs must differ, so a hand of fewer than seven kinds also wants new ones.
  const suited = kinds < 7 ? ALL.suited : tally.suitedOnce
  const honours = kinds < 7 ? ALL.honours : tally.honoursOnce
  offer(best, missing, suited & ~tally.suitedTwice, honours & ~tally.honoursTwice)
}

export function offerThirteenOrphans(tally: Tally, best: Reach): void {
  const { suited, honours } = ALL_ORPHANS
  const kinds = countBits(tally.suitedOnce & suited) + countBits(tally.honoursOnce)
  const hasPair = (tally.suitedTwice & suited) !== 0 || tally.honoursTwice !== 0
  if (hasPair) offer(best, FULL_HAND - kinds - 1, suited & ~tally.suitedOnce, honours & ~tally.honoursOnce)
  else offer(best, FULL_HAND - kinds, suited, honours)
}
