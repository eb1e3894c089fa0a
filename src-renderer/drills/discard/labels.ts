import { discardLabels, type Label } from '@renderer/components/tiles/marks'
import type { DiscardExplanation } from '@shared/drills/discard'

/** The marks on the hand, once it is answered. */
export function answeredLabels(explanation?: DiscardExplanation): Record<string, Label> | undefined {
  if (!explanation) return undefined
  const best = explanation.table.filter((row) => row.best).map((row) => row.key)
  return discardLabels(best, explanation.chosen.key)
}
