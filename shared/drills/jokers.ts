/** The drills with jokers, and the gallery that shows one joker. */
import { z } from 'zod'
import { jokerIdSchema } from '../app/joker-choice'
import type { Arrangement, Prospect } from '../mahjong/analysis'
import { jokerKey, type JokerId, type Piece } from '../mahjong/hand'
import type { JokerStrength } from '../mahjong/jokers/explanations'
import type { Kind } from '../mahjong/tiles'
import { FOUR_PLAYER_VARIANTS } from '../mahjong/variant'
import { discardAnswerSchema, type DiscardExplanation } from './discards'
import {
  handQuestionSchema,
  waitsAnswerSchema,
  type ExplainedWait,
  type HandQuestion,
  type WaitsExplanation,
} from './hands'
import type { DrillSpec } from './spec'

/** The themes of every drill with jokers. A family's theme has the family's id. */
export const JOKER_THEMES = [
  'any-tile',
  'some-tile',
  'completion',
  'variable',
  'gold',
  'several-jokers',
  'long-suit',
] as const

export type JokerShape = 'floating' | 'headless' | 'sticky' | 'super-sticky' | 'special-form'

/** The hand with its jokers set aside. Its waits are `nearer`, less `ruledOut`, with `byFifthCopy`. */
export interface GoalReduction {
  /** Also the number of jokers. */
  shanten: number
  shape: JokerShape
  rest: Arrangement
  /** The kinds that bring the rest a step nearer, the wild kind apart. */
  nearer: Kind[]
  /** Those of them that do not win, because of a joker's own rule. */
  ruledOut: Kind[]
  /** Further waits, which exist because a joker may be a fifth copy. */
  byFifthCopy: Kind[]
}

export interface JokerWaitsExplanation extends WaitsExplanation {
  /** Null where every wait needs a joker as a fifth copy, so that the rest is further away than that. */
  reduction: GoalReduction | null
}

export const jokerWaitsSpec = {
  subject: 'waits',
  game: 'jokers',
  variants: FOUR_PLAYER_VARIANTS,
  themes: [
    ...JOKER_THEMES,
    'own-rule',
    'floating',
    'headless',
    'sticky',
    'super-sticky',
    'special-form',
    'fifth-copy',
  ],
  question: handQuestionSchema,
  answer: waitsAnswerSchema,
  explanation: z.custom<JokerWaitsExplanation>(),
} as const satisfies DrillSpec

export interface JokerDiscardExplanation extends DiscardExplanation {
  /** One shortest way to finish after the best discard. Null where only a wild tile would bring it nearer. */
  plan: Arrangement | null
  /** The best discards if the jokers stood for nothing. Empty where one of them, or a joker, is best here. */
  bestWithoutJokers: Piece[]
}

export const jokerDiscardSpec = {
  subject: 'discards',
  game: 'jokers',
  variants: FOUR_PLAYER_VARIANTS,
  themes: [...JOKER_THEMES, 'joker-changes-discard', 'discard-the-joker', 'choosing-a-wait'],
  question: handQuestionSchema,
  answer: discardAnswerSchema,
  explanation: z.custom<JokerDiscardExplanation>(),
} as const satisfies DrillSpec

/** The hand with one of the jokers on offer. */
export interface Offer extends Prospect {
  joker: JokerId
  best: boolean
}

export interface JokerStrengthExplanation {
  /** The widest first. `finished` has a hand for each wait, and none where the hand is not ready. */
  offers: (Offer & { finished: Arrangement[] })[]
}

/** The position once one of the jokers has joined the hand. */
export const takingJoker = (question: HandQuestion, joker: JokerId): HandQuestion => ({
  ...question,
  hand: question.hand + jokerKey(joker),
})

export const jokerStrengthSpec = {
  subject: 'waits',
  game: 'jokers',
  variants: FOUR_PLAYER_VARIANTS,
  comparesJokers: true,
  themes: [...JOKER_THEMES, 'not-ready', 'copies-decide'],
  /** The hand is one tile short of 3k+1: the chosen joker makes it up. */
  question: handQuestionSchema.extend({ jokers: z.array(jokerIdSchema).min(2).max(3) }),
  answer: z.strictObject({ joker: z.string().max(100) }),
  explanation: z.custom<JokerStrengthExplanation>(),
} as const satisfies DrillSpec

/** What the gallery shows of one joker. The tiles and the strength are those at the example's table. */
export interface JokerProfile {
  /** Every kind that it can stand for in some hand. */
  tiles: Kind[]
  /** Null unless the joker stands for a fixed set. */
  strength: JokerStrength | null
  example: HandQuestion
  waits: ExplainedWait[]
}
