import { FORMS, type Analysis, type DiscardRow, type Form, type Prospect } from '@shared/analysis'
import { concealedSize } from '@shared/hand'
import { formatTile, type Counts } from '@shared/tiles'
import { frameOf, unseenCopies, type Position } from './position'
import { reachAfterDiscards, reachOf, reachOfForm } from './shanten'
import { kindsIn, type Reach } from './shanten/reach'

function prospectFrom(reach: Reach, unseen: Counts): Prospect {
  const accepts = kindsIn(reach).map((kind) => ({ kind, left: unseen[kind]! }))
  return { shanten: reach.missing - 1, accepts, left: accepts.reduce((sum, { left }) => sum + left, 0) }
}

const compareProspects = (a: Prospect, b: Prospect): number => a.shanten - b.shanten || b.left - a.left

/** For a hand of 3k+1 tiles. */
export const prospectOf = (position: Position): Prospect =>
  prospectFrom(reachOf(frameOf(position.hand)), unseenCopies(position))

/** For a hand of 3k+2 tiles: every distinct discard, the best first. */
export function discardTable(position: Position): DiscardRow[] {
  const unseen = unseenCopies(position)
  const rows = reachAfterDiscards(frameOf(position.hand))
    .map(({ kind, reach }) => ({
      key: formatTile(kind),
      piece: { tile: kind },
      ...prospectFrom(reach, unseen),
    }))
    .sort(compareProspects)
  return rows.map((row) => ({ ...row, best: compareProspects(row, rows[0]!) === 0 }))
}

export function analyse(position: Position): Analysis {
  const frame = frameOf(position.hand)
  const shantenOf = (form: Form): number | null => {
    const reach = reachOfForm(frame, form)
    return reach && reach.missing - 1
  }
  const forms = Object.fromEntries(FORMS.map((form) => [form, shantenOf(form)])) as Analysis['forms']
  const shanten = Math.min(...Object.values(forms).filter((each) => each !== null))
  return concealedSize(position.hand) % 3 === 1
    ? { shanten, forms, turn: 'draw', prospect: prospectOf(position) }
    : { shanten, forms, turn: 'discard', discards: discardTable(position) }
}
