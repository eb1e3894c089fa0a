/** Exact distance and useful tiles for ordinary tiles. No goal holds a fifth copy. */
import type { Form } from '@shared/analysis'
import { KIND_COUNT, suitOf, type Kind } from '@shared/tiles'
import { unreached, type Frame, type Reach } from './reach'
import { offerSevenPairs, offerThirteenOrphans, retally, tallyOf, type Tally } from './special-forms'
import { offerStandard, offerStandardAfterDiscard, prepareDiscards } from './standard-form'

export const allowsSpecialForms = (frame: Frame): boolean => frame.sets === 4

function offerSpecialForms(tally: Tally, best: Reach): void {
  offerSevenPairs(tally, best)
  offerThirteenOrphans(tally, best)
}

/** The nearest of the three forms. */
export function reachOf(frame: Frame): Reach {
  const best = unreached()
  offerStandard(frame, best)
  if (allowsSpecialForms(frame)) offerSpecialForms(tallyOf(frame.counts), best)
  return best
}

/** Null where the hand is too short for the form. */
export function reachOfForm(frame: Frame, form: Form): Reach | null {
  if (form !== 'standard' && !allowsSpecialForms(frame)) return null
  const best = unreached()
  if (form === 'standard') offerStandard(frame, best)
  else if (form === 'sevenPairs') offerSevenPairs(tallyOf(frame.counts), best)
  else offerThirteenOrphans(tallyOf(frame.counts), best)
  return best
}

export interface DiscardReach {
  kind: Kind
  reach: Reach
}

/** What each distinct discard leaves, in tile order. */
export function reachAfterDiscards(frame: Frame): DiscardReach[] {
  const { counts } = frame
  const tally = allowsSpecialForms(frame) ? tallyOf(counts) : undefined
  const table: DiscardReach[] = []
  prepareDiscards(frame)
  for (let kind = 0; kind < KIND_COUNT; kind++) {
    const held = counts[kind]!
    if (!held) continue
    const reach = unreached()
    counts[kind] = held - 1
    offerStandardAfterDiscard(frame, suitOf(kind), reach)
    counts[kind] = held
    if (tally) {
      retally(tally, kind, held - 1)
      offerSpecialForms(tally, reach)
      retally(tally, kind, held)
    }
    table.push({ kind, reach })
  }
  return table
}
