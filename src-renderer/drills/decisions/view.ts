/** What the views of the three drills of decisions share. */
import { moveText } from '@renderer/components/coach/words'
import type { DecisionKind, DecisionQuestion } from '@shared/drills/decisions'
import { tilesOfTable } from '@shared/drills/table-tiles'
import { formatHand } from '@shared/notation'
import { say, t } from '@shared/text'
import { roundTitle } from '@shared/text/names'
import { coachLink } from '../analyse-link'
import type { DrillView } from '../view'
import DecisionExplanation from './DecisionExplanation.vue'
import DecisionRules from './DecisionRules.vue'

function asText({ table }: DecisionQuestion): string {
  const { hand, seats } = tilesOfTable(table)
  return [formatHand(hand), say(roundTitle(table)), t(`winds.${seats[table.seat]!.wind}`)].join('\n')
}

export const decisionView = {
  Rules: DecisionRules,
  Explanation: DecisionExplanation,
  fillsFelt: true,
  headline: ({ explanation }) => explanation.reason,
  preview: ({ table }) => ({ hand: formatHand(tilesOfTable(table).hand) }),
  answerText: ({ action }) => moveText(action),
  asText,
  analyseLink: ({ table }) => coachLink(table),
} satisfies Partial<DrillView<DecisionKind>>
