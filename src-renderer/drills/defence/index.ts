import { tilesIn } from '@renderer/composables/notation'
import type { Analysed } from '@renderer/stores/analysed'
import type { QuestionOf } from '@shared/drills'
import { seatOfWind } from '@shared/drills/table-tiles'
import { formatTiles } from '@shared/notation'
import { t } from '@shared/text'
import { message, sentences } from '@shared/text/message'
import { discardView } from '../discard'
import { coachLink, studyLink } from '../analyse-link'
import type { DrillView } from '../view'
import DefenceExplanation from './DefenceExplanation.vue'
import DefenceFelt from './DefenceFelt.vue'
import { headlineOf } from './reason'

function positionIn({ hand, seat, ponds, indicator, rules }: QuestionOf<'defence'>): Partial<Analysed> {
  const discards = (own: boolean): string =>
    formatTiles(ponds.filter((pond) => (pond.seat === seat) === own).flatMap(({ tiles }) => tilesIn(tiles)))
  return { hand, seat, dora: indicator, ownDiscards: discards(true), seen: discards(false), rules }
}

export const defenceView: DrillView<'defence'> = {
  prompt: ({ riichi, second, table }) => {
    const wind = message(`winds.${riichi}`)
    if (!table || !second) return message('defenceDrill.prompt', { wind })
    const inRiichi = table.seats[seatOfWind(table, second)]!.riichi !== undefined
    return message('defenceDrill.promptForTwo', { wind, second: message(`winds.${second}`), inRiichi })
  },
  note: ({ ponds, riichi, second, table }) => {
    const hasPassed = ponds.some(({ seat, sinceRiichi }) => seat !== riichi && sinceRiichi > 0)
    const note = second
      ? message('defenceDrill.noteForTwo', {
          wind: message(`winds.${riichi}`),
          second: message(`winds.${second}`),
        })
      : message('defenceDrill.note', { hasPassed })
    return table ? sentences(note, message('gameTable.legend')) : note
  },
  Felt: DefenceFelt,
  Explanation: DefenceExplanation,
  headline: ({ explanation }) => headlineOf(explanation),
  preview: ({ hand }) => ({ hand }),
  answerText: discardView.answerText,
  asText: (question) =>
    [
      question.hand,
      ...question.ponds.map(({ seat, tiles, sinceRiichi }) =>
        t('defenceDrill.copiedPond', {
          player: message('tableFacts.player', {
            wind: message(`winds.${seat}`),
            inRiichi: seat === question.riichi,
            isYou: seat === question.seat,
          }),
          notation: tiles,
          sinceRiichi,
        }),
      ),
      t('tableFacts.copied.indicator', { notation: question.indicator }),
    ].join('\n'),
  analyseLink: (question) => (question.table ? coachLink(question.table) : studyLink(positionIn(question))),
  keys: discardView.keys,
  cover: '147s3z',
}
