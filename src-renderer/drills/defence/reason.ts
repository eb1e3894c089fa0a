/** Says why one tile is safer than another. */
import { waitsToName } from '@renderer/components/defence/safety'
import type { DefenceExplanation } from '@shared/drills/defence'
import type { Furiten, TileSafety, WaitKind } from '@shared/mahjong/defence'
import type { Kind } from '@shared/mahjong/tiles'
import { message, type Message } from '@shared/text/message'

/** Past this, the first stands for them all. */
const MOST_NAMED = 3

/** Each of these waits for a second copy of a tile that the opponent holds alone. */
const SINGLE_WAITS: WaitKind[] = ['single', 'seven-pairs', 'thirteen-orphans']

/** Whether a discard helps to rule out a wait on the tile. `furiten` is how the opponent let that discard go. */
export const isEvidence = ({ tile, waits }: TileSafety, discard: Kind, furiten?: Furiten): boolean =>
  waits.some(({ kind, ruledOut: why }) => {
    // No sentence would say why these lit up.
    if (kind === 'thirteen-orphans') return false
    if (why?.reason === 'suji') return discard === why.tile && furiten === why.furiten
    if (why?.reason === 'wall') return discard === why.tile
    return discard === tile && !!why && (why.reason === 'count' || why.reason === furiten)
  })

/** Why the opponent cannot win on the tile whatever they hold, if that is so. */
export function furitenOn({ waits }: TileSafety): Furiten | undefined {
  const reason = waits[0]?.ruledOut?.reason
  return reason === 'own-discard' || reason === 'passed' ? reason : undefined
}

function whySafest({ open }: Pick<TileSafety, 'open'>) {
  if (!open.length) return 'noWait'
  if (open.every((kind) => kind === 'thirteen-orphans')) return 'orphans'
  if (open.every((kind) => SINGLE_WAITS.includes(kind))) return 'single'
  if (open.every((kind) => SINGLE_WAITS.includes(kind) || kind === 'double-pair')) return 'pairs'
  return open.includes('two-sided') ? 'fewest' : 'noTwoSided'
}

export const safestText = (best: TileSafety): Message =>
  message(`defenceDrill.safest.${furitenOn(best) ?? whySafest(best)}`, { tile: { tile: best.tile } })

export function headlineOf({ best, chosen, threats }: DefenceExplanation): Message {
  const tile = { tile: best.tile }
  const why = whySafest(best)
  // That would be no reason, where the same is true of the player's tile.
  if (why === 'noTwoSided' && best.risks && !chosen.best && !chosen.open.includes('two-sided'))
    return message('defenceDrill.safest.fewest', { tile })
  if (threats.length === 1) return safestText(best.against[0]!)
  const safeAt = best.against.findIndex(({ open }) => !open.length)
  if (safeAt < 0 || why === 'noWait') return message(`defenceDrill.safest.${why}`, { tile })
  const [safe, other] = [safeAt, 1 - safeAt].map((at) => message(`winds.${threats[at]!.wind}`))
  return message('defenceDrill.safeAgainstOne', { tile, safe: safe!, other: other!, why })
}

/** What the player's tile risks that the safest does not, against the threat to which it adds most. */
export function riskText({ chosen, best, extra, threats }: DefenceExplanation): Message {
  const added = (at: number): number =>
    extra[at]?.length ? chosen.risks![at]! - best.risks![at]! : -Infinity
  const at = threats.length > 1 && added(1) > added(0) ? 1 : 0
  const waits = waitsToName(extra[at]!).map((kind) => message(`safetyList.waits.${kind}`))
  return message(threats.length > 1 ? 'defenceDrill.riskierAgainst' : 'defenceDrill.riskier', {
    wind: message(`winds.${threats[at]!.wind}`),
    yours: { tile: chosen.tile },
    waits: waits.length > MOST_NAMED ? message('defenceDrill.andOthers', { wait: waits[0]! }) : { or: waits },
    best: { tile: best.tile },
  })
}
