import { h } from 'vue'
import RulesInForce from '@renderer/components/scoring/RulesInForce.vue'
import { winName } from '@renderer/components/scoring/win-names'
import type { KeyHint } from '@renderer/composables/keys'
import { handIn, tilesIn } from '@renderer/composables/notation'
import type { QuestionOf } from '@shared/drills'
import type { ScoreStep, WinQuestion } from '@shared/drills/scoring'
import { isOpen } from '@shared/mahjong/hand'
import { rulesSchema, type Rules } from '@shared/mahjong/rules'
import { isHonour, type Tile } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { fullTileName } from '@shared/text/names'
import { analyseLink } from './analyse-link'
import WinFelt from './WinFelt.vue'

export const fieldKeys = (): KeyHint[] => [[['Enter'], t('answerKeys.nextField')]]

type WonHand = Pick<WinQuestion, 'hand' | 'win' | 'tsumo'>

/** In notation, for copied text. */
export const wonOn = ({ win, tsumo }: WonHand): string =>
  t('winSummary.wonOnNotation', { notation: win, by: winName(tsumo) })

export function previewWin({ hand, win, tsumo }: WonHand): { hand: string; win: Tile; text: string } {
  const tile = tilesIn(win)[0]!
  const name = isHonour(tile) ? fullTileName(tile) : { tile }
  return { hand, win: tile, text: t('winSummary.wonOn', { tile: name, by: winName(tsumo) }) }
}

/** What the tiles of a Flowers win cannot show. */
export const flowerFacts = ({ doublings, flags, ticked }: QuestionOf<'flowers'>): string[] => [
  t('flowersDrill.doublings', { count: doublings }),
  ...flags.map((flag) => t(`flowerPatterns.${flag}.name`)),
  ...ticked.map((name) => t('flowersDrill.bonus', { name })),
]

function asText(question: WinQuestion): string {
  const { hand, round, seat, honba = 0, dora, ura, flags = [] } = question
  const facts = [
    t('winSummary.winds', { round: message(`winds.${round}`), seat: message(`winds.${seat}`), honba }),
    dora && t('winSummary.dora', { notation: dora }),
    ura && t('winSummary.ura', { notation: ura }),
    ...flags.map((flag) => t(`winFlags.${flag}`)),
  ]
  return [hand, wonOn(question), ...facts].filter(Boolean).join('\n')
}

/** The options that can bear on a hand like this one. Only what is on view decides, so that the list is no hint. */
function optionsAtStake({ hand, seat, round, flags = [] }: WinQuestion): (keyof Rules)[] {
  const held = handIn(hand)
  const inRiichi = flags.some((flag) => flag === 'riichi' || flag === 'double-riichi')
  const atStake: Partial<Record<keyof Rules, boolean>> = {
    redFives: false,
    jokerFifthCopy: false,
    openTanyao: isOpen(held),
    doubleWindFu: seat === round,
    renhou: flags.includes('first-turn'),
    ippatsu: inRiichi,
    uraDora: inRiichi,
    quadDora: held.melds.some(({ shape }) => shape === 'quad'),
  }
  return rulesSchema.keyof().options.filter((option) => atStake[option] ?? true)
}

/** The options that can change each answer. */
const BEARS_ON = {
  han: (option: keyof Rules) => !['doubleWindFu', 'kiriage', 'countedYakuman'].includes(option),
  fu: (option: keyof Rules) => ['doubleWindFu', 'openTanyao'].includes(option),
  payment: () => true,
}

/** What every drill about one riichi win has in common. `asks` is how far the drill takes the score. */
export const winView = (asks: ScoreStep) => ({
  Felt: (props: { question: WinQuestion }) => h(WinFelt, { ...props, shows: asks }),
  Rules: ({ question }: { question: WinQuestion }) =>
    h(RulesInForce, { rules: question.rules, options: optionsAtStake(question).filter(BEARS_ON[asks]) }),
  preview: previewWin,
  asText,
  analyseLink: (question: WinQuestion) => analyseLink('score', question),
})
