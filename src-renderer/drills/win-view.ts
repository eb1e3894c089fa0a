import type { RouteLocationRaw } from 'vue-router'
import { FLAG_TEXTS } from '@renderer/components/scoring/words'
import type { KeyHint } from '@renderer/composables/keys'
import { windName } from '@renderer/composables/words'
import type { WinQuestion } from '@shared/drills/win-question'
import { scoreFields } from '@shared/riichi'
import { winName } from './points/words'

export const FIELD_KEYS: KeyHint[] = [[['Enter'], 'next field, then answer']]

export const wonOn = ({ win, tsumo }: { win: string; tsumo: boolean }): string =>
  `Won on ${win} by ${winName(tsumo)}`

function asText(question: WinQuestion): string {
  const { hand, round, seat, honba, dora, ura, flags = [] } = question
  const facts = [
    `${windName(round)} round, ${windName(seat)} seat${honba ? `, ${honba} honba` : ''}`,
    dora && `Dora indicators: ${dora}`,
    ura && `Ura indicators: ${ura}`,
    ...flags.map((flag) => FLAG_TEXTS[flag]),
  ]
  return [hand, wonOn(question), ...facts].filter(Boolean).join('\n')
}

/** What every drill about one riichi win has in common. */
export const winView = {
  preview: (question: WinQuestion) => ({ hand: question.hand, text: wonOn(question) }),
  asText,
  analyseLink: (question: WinQuestion): RouteLocationRaw => ({
    path: '/analyse/score',
    query: { win: JSON.stringify(scoreFields(question)) },
  }),
}
