/** Exact distance and useful tiles for ordinary tiles. No goal holds a fifth copy. */
import { HONOURS, type Kind } from '@shared/mahjong/tiles'
import { FORMS, type Form } from '@shared/mahjong/variant'
import { missingInClosedHand } from './closed-hand'
import { noDistance, type Frame, type Distance } from './distance'
import {
  missingInSevenPairs,
  missingInThirteenOrphans,
  offerSevenPairs,
  offerThirteenOrphans,
  retally,
  tallyOf,
  type Tally,
} from './special-forms'
import { loadSuit, loadSuits, missingInStandard, offerStandard } from './standard-form'
import { ranksIn } from './suit-automaton'

export const allowsForm = (frame: Frame, form: Form): boolean => form === 'standard' || frame[form]

export const formsOf = (frame: Frame): Form[] => FORMS.filter((form) => allowsForm(frame, form))

/** The tiles missing from the nearest form: `distanceOf` without the useful tiles, and faster. */
export const missingOf = (frame: Frame): number =>
  frame.sevenPairs && frame.thirteenOrphans
    ? missingInClosedHand(frame)
    : Math.min(...formsOf(frame).map((form) => missingOfForm(frame, form)!))

/** Null where the hand cannot take the form. */
export function missingOfForm(frame: Frame, form: Form): number | null {
  if (form === 'standard') return missingInStandard(frame)
  if (!frame[form]) return null
  return (form === 'sevenPairs' ? missingInSevenPairs : missingInThirteenOrphans)(tallyOf(frame.counts))
}

/** For the suits as last loaded. Without a tally, only sets and a pair count. */
export function distanceOfLoaded(frame: Frame, tally: Tally | undefined): Distance {
  const best = noDistance()
  if (tally && frame.sevenPairs) offerSevenPairs(tally, best)
  if (tally && frame.thirteenOrphans) offerThirteenOrphans(tally, best)
  offerStandard(frame.sets, best)
  return best
}

const tallyFor = (frame: Frame): Tally | undefined =>
  frame.sevenPairs || frame.thirteenOrphans ? tallyOf(frame.counts) : undefined

/** The nearest form. */
export function distanceOf(frame: Frame): Distance {
  loadSuits(frame)
  return distanceOfLoaded(frame, tallyFor(frame))
}

/** Null where the hand cannot take the form. */
export function distanceOfForm(frame: Frame, form: Form): Distance | null {
  if (form === 'standard') {
    loadSuits(frame)
    return distanceOfLoaded(frame, undefined)
  }
  if (!frame[form]) return null
  const tally = tallyOf(frame.counts)
  const best = noDistance()
  if (form === 'sevenPairs') offerSevenPairs(tally, best)
  else offerThirteenOrphans(tally, best)
  return best
}

export interface DiscardDistance {
  kind: Kind
  distance: Distance
}

/** What each distinct discard leaves, in tile order. A discard changes one suit, so only that is read again. */
export function distanceAfterDiscards(frame: Frame): DiscardDistance[] {
  const { counts } = frame
  const tally = tallyFor(frame)
  const table: DiscardDistance[] = []
  loadSuits(frame)
  for (let suit = 0; suit < 4; suit++) {
    for (let kind = suit * 9; kind < suit * 9 + ranksIn(suit); kind++) {
      const held = counts[kind]!
      if (!held) continue
      counts[kind] = held - 1
      loadSuit(frame, suit)
      counts[kind] = held
      if (tally) retally(tally, kind, held - 1)
      table.push({ kind, distance: distanceOfLoaded(frame, tally) })
      if (tally) retally(tally, kind, held)
    }
    if (suit !== HONOURS) loadSuit(frame, suit)
  }
  return table
}
