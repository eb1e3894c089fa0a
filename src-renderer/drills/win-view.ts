import { h } from 'vue'
import { optionsAtStake } from '@renderer/components/scoring/rules-in-force'
import RulesInForce from '@renderer/components/scoring/RulesInForce.vue'
import type { KeyHint } from '@renderer/composables/keys'
import type { ScoreStep, WinQuestion } from '@shared/drills/scoring'
import { t } from '@shared/text'
import { analyseLink } from './analyse-link'
import { previewWin, winText } from './win-text'
import WinFelt from './WinFelt.vue'

export const fieldKeys = (): KeyHint[] => [[['Enter'], t('answerKeys.nextField')]]

/** What every drill about one riichi win has in common. `asks` is how far the drill takes the score. */
export const winView = (asks: ScoreStep) => ({
  Felt: (props: { question: WinQuestion }) => h(WinFelt, { ...props, shows: asks }),
  Rules: ({ question }: { question: WinQuestion }) =>
    h(RulesInForce, { rules: question.rules, options: optionsAtStake(question, asks) }),
  preview: previewWin,
  asText: winText,
  analyseLink: (question: WinQuestion) => analyseLink('score', question),
})
