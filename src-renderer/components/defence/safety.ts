/** The words for what can win on a tile, and for why the rest cannot. */
import type { RuledOut, TileSafety, WaitKind, WaitOnTile } from '@shared/mahjong/defence'
import { message, type Message } from '@shared/text/message'

/** Thirteen orphans is so rare that it is named only where nothing else is left to name. */
export function waitsToName(kinds: WaitKind[]): WaitKind[] {
  const common = kinds.filter((kind) => kind !== 'thirteen-orphans')
  return [...new Set(common.length ? common : kinds)]
}

function reasonOf(why: RuledOut, hidden: number): Message {
  if (why.reason === 'suji')
    return message('safetyList.reasons.suji', { tile: { tile: why.tile }, passed: why.furiten === 'passed' })
  if (why.reason === 'wall') return message('safetyList.reasons.wall', { tile: { tile: why.tile } })
  return message(`safetyList.reasons.${why.reason}`, { hidden })
}

/** One sentence for each reason that rules out some waits. */
export function ruledOutTexts({ waits, open, hidden }: TileSafety): Message[] {
  const common = waits.filter(({ kind }) => kind !== 'thirteen-orphans')
  const keyOf = ({ ruledOut }: WaitOnTile): string => JSON.stringify(ruledOut)
  return [...new Set(common.filter(({ ruledOut }) => ruledOut).map(keyOf))].map((key) => {
    const same = common.filter((wait) => keyOf(wait) === key)
    const reason = reasonOf(same[0]!.ruledOut!, hidden)
    if (same.length === common.length && !open.length) return message('safetyList.safe', { reason })
    const kinds = waitsToName(same.map(({ kind }) => kind))
    return message('safetyList.ruledOut', {
      waits: { or: kinds.map((kind) => message(`safetyList.waits.${kind}`)) },
      oneSide: kinds[0] === 'two-sided' && open.includes('two-sided'),
      reason,
    })
  })
}
