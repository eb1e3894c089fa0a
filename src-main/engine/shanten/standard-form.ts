/** Sets and a pair: the four suits' rows merged by min-plus. The scratch rows keep the hot path free of allocation. */
import { HONOURS } from '@shared/tiles'
import { offer, type Frame, type Reach } from './reach'
import { cellOf, MASK_BITS, RANK_MASK, readSuitRow, ROW } from './suit-table'

/** A row over several suits. `head` packs the tiles missing above the honours' mask. */
interface Merged {
  head: Int32Array
  suited: Int32Array
}

const newRow = (): Merged => ({ head: new Int32Array(ROW), suited: new Int32Array(ROW) })
const suits = [newRow(), newRow(), newRow(), newRow()] as const
/** The first two suits together, and the last two. */
const halves = [newRow(), newRow()] as const
/** For each suit, the other three together. */
const others = [newRow(), newRow(), newRow(), newRow()] as const
const changed = newRow()

function load({ counts, caps }: Frame, suit: number, { head, suited }: Merged): void {
  readSuitRow(counts, caps, suit, head)
  if (suit === HONOURS) return void suited.fill(0)
  for (let cell = 0; cell < ROW; cell++) {
    suited[cell] = (head[cell]! & RANK_MASK) << (suit * 9)
    head[cell]! &= ~RANK_MASK
  }
}

/** Only one side may supply the pair, so a goal without one takes even cells alone. */
const stepFor = (goal: number): number => 2 - (goal & 1)

function merge(a: Merged, b: Merged, out: Merged): void {
  for (let goal = 0; goal < ROW; goal++) {
    let head = a.head[0]! + b.head[goal]!
    let suited = b.suited[goal]!
    const step = stepFor(goal)
    for (let cell = step; cell <= goal; cell += step) {
      const sum = a.head[cell]! + b.head[goal - cell]!
      const gain = (head >> MASK_BITS) - (sum >> MASK_BITS)
      if (gain < 0) continue
      const mask = a.suited[cell]! | b.suited[goal - cell]!
      head = gain ? sum : head | sum
      suited = gain ? mask : suited | mask
    }
    out.head[goal] = head
    out.suited[goal] = suited
  }
}

function offerSplits(a: Merged, b: Merged, sets: number, best: Reach): void {
  const goal = cellOf(sets, 1)
  for (let cell = 0; cell <= goal; cell++) {
    const sum = a.head[cell]! + b.head[goal - cell]!
    offer(best, sum >> MASK_BITS, a.suited[cell]! | b.suited[goal - cell]!, sum & RANK_MASK)
  }
}

function mergeHalves(frame: Frame): void {
  for (let suit = 0; suit < suits.length; suit++) load(frame, suit, suits[suit]!)
  merge(suits[0], suits[1], halves[0])
  merge(suits[2], suits[3], halves[1])
}

export function offerStandard(frame: Frame, best: Reach): void {
  mergeHalves(frame)
  offerSplits(halves[0], halves[1], frame.sets, best)
}

/** A discard changes one suit, so the other three are merged once for all of its discards. */
export function prepareDiscards(frame: Frame): void {
  mergeHalves(frame)
  for (let suit = 0; suit < suits.length; suit++)
    merge(suits[suit ^ 1]!, halves[1 - (suit >> 1)]!, others[suit]!)
}

/** Like `offerStandard`, for a frame that differs in `suit` alone from the one last prepared. */
export function offerStandardAfterDiscard(frame: Frame, suit: number, best: Reach): void {
  load(frame, suit, changed)
  offerSplits(changed, others[suit]!, frame.sets, best)
}
