/**
 * The distance of a full hand without called sets, which is what a generator asks most often.
 * A suit's counts, read as a number in base 5, index a summary that answers for all three forms at once.
 */
import { FULL_HAND } from '@shared/hand'
import { COPIES, HONOURS, isOrphan, type Counts } from '@shared/tiles'
import { cellOf, merge, missingIn } from './rows'
import { advance, makeRoom, ranksIn, rowOf, startOf, symbolOf } from './suit-automaton'

// A summary holds four tallies of 4 bits, which add up over the suits, above the suit's row.
const KINDS = 16
const PAIRS = 20
const ORPHANS = 24
const ORPHAN_PAIRS = 28
const ROW_MASK = 0xffff

/** Honours follow the numbered suits. */
const HONOUR_KEYS = 5 ** 9
/** 0 where not yet worked out. */
const summaries = new Int32Array(HONOUR_KEYS + 5 ** 7)
let summariesFrom = 0

function summariseAnew(counts: Counts, suit: number, key: number): number {
  let state = startOf(suit)
  let tallies = 0
  for (let kind = suit * 9; kind < suit * 9 + ranksIn(suit); kind++) {
    const held = counts[kind]!
    state = advance(state, symbolOf(held, COPIES))
    if (held >= 1) tallies += (1 << KINDS) + (isOrphan(kind) ? 1 << ORPHANS : 0)
    if (held >= 2) tallies += (1 << PAIRS) + (isOrphan(kind) ? 1 << ORPHAN_PAIRS : 0)
  }
  return (summaries[key] = tallies | rowOf(state))
}

export function missingInClosedHand(counts: Counts): number {
  const generation = makeRoom()
  if (generation !== summariesFrom) summaries.fill(0)
  summariesFrom = generation

  let m = 0
  let p = 0
  let s = 0
  let z = 0
  for (let rank = 0; rank < 9; rank++) {
    m = (m * 5 + counts[rank]!) | 0
    p = (p * 5 + counts[9 + rank]!) | 0
    s = (s * 5 + counts[18 + rank]!) | 0
    if (rank < 7) z = (z * 5 + counts[27 + rank]!) | 0
  }
  m = summaries[m] || summariseAnew(counts, 0, m)
  p = summaries[p] || summariseAnew(counts, 1, p)
  s = summaries[s] || summariseAnew(counts, 2, s)
  z = summaries[HONOUR_KEYS + z] || summariseAnew(counts, HONOURS, HONOUR_KEYS + z)

  const row = merge(merge(m & ROW_MASK, p & ROW_MASK), merge(s & ROW_MASK, z & ROW_MASK))
  const tallies = m + p + s + z
  const inPairs = ((tallies >> PAIRS) & 15) + Math.min((tallies >> KINDS) & 15, 7)
  const inOrphans = ((tallies >> ORPHANS) & 15) + Math.min(tallies >> ORPHAN_PAIRS, 1)
  return Math.min(missingIn(row, cellOf(4, 1)), FULL_HAND - Math.max(inPairs, inOrphans))
}
