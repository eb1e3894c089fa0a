import { z } from 'zod'
import { safetyRequestSchema, type TileSafety } from '../defence'
import type { GoalReduction } from '../drills/joker-waits'
import { jokerIdSchema } from '../jokers/choice'
import type { JokerStrength } from '../jokers/explanations'
import { positionRequestSchema } from '../position'
import { readyMadeSchema, type Graded } from '../question'
import { ANALYSE_CALLS } from './analyse'
import type { CallTable } from './call'
import { OUTLOOK_CALLS } from './outlook'
import { SCORING_CALLS } from './scoring'

/** What a lesson's figures ask. Unlike the calls of Analyse, none cancels another. */
export const EXAMPLE_CALLS = {
  'example.hand': ANALYSE_CALLS['analyse.study'],
  'example.win': SCORING_CALLS['scoring.riichi'],
  'example.payments': SCORING_CALLS['scoring.payments'],
  'example.flowers': SCORING_CALLS['scoring.flowers'],
  'example.outlook': OUTLOOK_CALLS['outlook.work'],
  'example.safety': { input: safetyRequestSchema, output: z.custom<TileSafety[]>() },
  'example.reduction': { input: positionRequestSchema, output: z.custom<GoalReduction>() },
  'example.strength': { input: jokerIdSchema, output: z.custom<JokerStrength>() },
} satisfies CallTable

export const LESSON_CALLS = {
  ...EXAMPLE_CALLS,
  /** Grades an answer, and records nothing. */
  'lesson.try': {
    input: z.strictObject({ question: readyMadeSchema, answer: z.unknown() }),
    output: z.custom<Graded>(),
  },
} satisfies CallTable
