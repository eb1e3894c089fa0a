import { z } from 'zod'
import type { Arrangement } from '../analysis'
import type { Kind } from '../tiles'
import { handQuestionSchema } from './hand-question'
import type { DrillSpec } from './spec'
import { waitsAnswerSchema, type WaitsExplanation } from './waits'

export type JokerShape = 'floating' | 'headless' | 'sticky' | 'super-sticky' | 'special-form'

/** The hand with its jokers set aside. */
export interface GoalReduction {
  shanten: number
  shape: JokerShape
  rest: Arrangement
  /** Waits that exist only because a joker may be a fifth copy. */
  byFifthCopy: Kind[]
}

export interface JokerWaitsExplanation extends WaitsExplanation {
  reduction: GoalReduction
}

export const jokerWaits = {
  title: 'Joker waits',
  subject: 'waits',
  blurb: 'Find every winning tile with jokers in hand.',
  levels: {
    1: 'One joker and separate shapes',
    2: 'One joker, with loose tiles or no pair',
    3: 'One joker in a long suit, or two jokers',
    4: 'Two jokers and overlapping shapes',
    5: 'Two or three jokers, and the fifth copy',
  },
  themes: {
    floating: 'Floating shapes',
    headless: 'Headless shapes',
    sticky: 'Sticky shapes',
    'super-sticky': 'Super sticky shapes',
    'special-form': 'Seven pairs with jokers',
    'several-jokers': 'Several jokers',
    'long-suit': 'Long suits',
    'fifth-copy': 'A joker as a fifth copy',
  },
  question: handQuestionSchema.extend({
    /** The fifth-copy setting changes the answer, so the question must show it. */
    fifthCopyMatters: z.boolean(),
  }),
  answer: waitsAnswerSchema,
  explanation: z.custom<JokerWaitsExplanation>(),
} satisfies DrillSpec
