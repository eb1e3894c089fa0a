/** A win as text, for a list or the clipboard. */
import { howWon, playersFact } from '@renderer/components/scoring/win-names'
import { tilesIn } from '@renderer/composables/notation'
import type { QuestionOf } from '@shared/drills'
import type { WinQuestion } from '@shared/drills/scoring'
import type { Tile } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import { message } from '@shared/text/message'

type WonHand = Pick<WinQuestion, 'hand' | 'win' | 'tsumo'>

/** In notation, for copied text. */
export const wonOn = ({ win, tsumo }: WonHand): string =>
  t('winSummary.wonWith', { notation: win, how: howWon(tsumo) })

export function previewWin({ hand, win, tsumo }: WonHand): { hand: string; win: Tile; text: string } {
  return { hand, win: tilesIn(win)[0]!, text: t('winSummary.won', { how: howWon(tsumo) }) }
}

/** What the tiles of a Flowers win cannot show. */
export const flowerFacts = ({ doublings, flags, ticked }: QuestionOf<'flowers'>): string[] => [
  t('flowersDrill.doublings', { count: doublings }),
  ...flags.map((flag) => t(`flowerPatterns.${flag}.name`)),
  ...ticked.map((name) => t('flowersDrill.bonus', { name })),
]

export function winText(question: WinQuestion): string {
  const { hand, round, seat, honba = 0, dora, ura, flags = [] } = question
  const facts = [
    ...playersFact(question.rules),
    t('winSummary.winds', { round: message(`winds.${round}`), seat: message(`winds.${seat}`), honba }),
    dora && t('winSummary.dora', { notation: dora }),
    ura && t('winSummary.ura', { notation: ura }),
    ...flags.map((flag) => t(`winFlags.${flag}`)),
  ]
  return [hand, wonOn(question), ...facts].filter(Boolean).join('\n')
}
