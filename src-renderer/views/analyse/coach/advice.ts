/** What the Coach tab says of a table. */
import { placementRemarks } from '@renderer/components/coach/words'
import type { TableStudy } from '@shared/app/study'
import type { Option } from '@shared/mahjong/coach'
import { message, type Message } from '@shared/text/message'
import { tilesOfMove } from '@shared/text/names'

const MOST_COMPARED = 3

export const headlineOf = ({ canWin, options: [best] }: TableStudy): Message =>
  canWin ? message('coachView.wins') : message(`coachView.best.${best!.type}`, { tiles: tilesOfMove(best!) })

export function remarksOn({ canWin, options, placement, place }: TableStudy): Message[] {
  if (canWin) return [message('coachView.playingOn')]
  if (options.length === 1) return [message('coachView.onlyChoice')]
  const { type, discard, folds } = options[0]!
  const remarks: Message[] = []
  if (type === 'chi' || type === 'pon')
    remarks.push(message('coachView.thenDiscards', { tile: { tile: discard! } }))
  if (type === 'discard' && options.some((other) => other.type === 'riichi' && other.discard === discard))
    remarks.push(message('coachView.quiet'))
  if (folds && type !== 'abort') remarks.push(message('coachView.folds'))
  return [...remarks, ...(placement ? placementRemarks(placement, place) : [])]
}

/** The best few. One that is picked from further down takes the last place. */
export function comparedOptions(options: Option[], picked?: Option): Option[] {
  const best = options.slice(0, MOST_COMPARED)
  return !picked || best.includes(picked) ? best : best.with(-1, picked)
}
