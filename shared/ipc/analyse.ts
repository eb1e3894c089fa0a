/** The calls that put a question to the engine: those of Analyse, and of the figures in lessons. */
import { z } from 'zod'
import { jokerIdSchema } from '../app/joker-choice'
import { blocksExampleSchema, shapeExampleSchema } from '../app/lessons'
import {
  studiedPositionSchema,
  studiedWinSchema,
  type WinDoubts,
  type Study,
  type TableStudy,
} from '../app/study'
import type { GoalReduction, JokerProfile } from '../drills/jokers'
import { readyMadeSchema, type Graded } from '../drills/question'
import { tableSchema } from '../drills/table'
import type { Accepted } from '../mahjong/analysis'
import type { BlockComparison } from '../mahjong/blocks'
import { safetyRequestSchema, type TileSafety } from '../mahjong/defence'
import { flowersRequestSchema, type FlowerScore } from '../mahjong/flowers/score'
import type { JokerStrength } from '../mahjong/jokers/explanations'
import { outlookRequestSchema, type Outlook } from '../mahjong/outlook'
import { positionRequestSchema } from '../mahjong/position'
import { MAX_COUNTERS } from '../mahjong/riichi/request'
import type { ExplainedWin, PaymentTable, WaitValue } from '../mahjong/riichi/score'
import { rulesSchema } from '../mahjong/rules'
import { ownStandingSchema, type LastRoundStudy } from '../mahjong/standing'
import type { CallTable } from './call'

export const ANALYSE_CALLS = {
  /** Cancels the study before it. */
  'analyse.study': { input: studiedPositionSchema, output: z.custom<Study>() },
  'analyse.cancel': { input: z.undefined(), output: z.null() },
  /** Cancels the coach's view before it. */
  'analyse.coach': { input: tableSchema, output: z.custom<TableStudy>() },
  /** Each seed gives another example. */
  'analyse.joker': {
    input: z.strictObject({ id: jokerIdSchema, seed: z.int() }),
    output: z.custom<JokerProfile>(),
  },
} satisfies CallTable

/** Each cancels the one before it. */
export const SCORING_CALLS = {
  /** With an empty `win`, it values each wait of the hand. */
  'scoring.riichi': {
    input: studiedWinSchema,
    output: z.custom<(ExplainedWin | { waits: WaitValue[] }) & WinDoubts>(),
  },
  'scoring.flowers': { input: flowersRequestSchema, output: z.custom<FlowerScore & WinDoubts>() },
  'scoring.lastRound': { input: ownStandingSchema, output: z.custom<LastRoundStudy>() },
  'scoring.payments': {
    input: z.strictObject({ rules: rulesSchema, honba: z.int().min(0).max(MAX_COUNTERS) }),
    output: z.custom<PaymentTable>(),
  },
} satisfies CallTable

/** The `job` of its progress events. */
export const OUTLOOK_JOB = 'outlook'

export const OUTLOOK_CALLS = {
  /** Cancels the outlook before it. */
  'outlook.work': { input: outlookRequestSchema, output: z.custom<Outlook>() },
  'outlook.cancel': { input: z.undefined(), output: z.null() },
} satisfies CallTable

/** What a lesson's figures ask. Unlike the calls of Analyse, none cancels another. */
export const EXAMPLE_CALLS = {
  'example.hand': ANALYSE_CALLS['analyse.study'],
  'example.shape': { input: shapeExampleSchema, output: z.custom<Accepted[]>() },
  'example.blocks': { input: blocksExampleSchema, output: z.custom<BlockComparison>() },
  'example.win': SCORING_CALLS['scoring.riichi'],
  'example.payments': SCORING_CALLS['scoring.payments'],
  'example.flowers': SCORING_CALLS['scoring.flowers'],
  'example.outlook': OUTLOOK_CALLS['outlook.work'],
  'example.safety': { input: safetyRequestSchema, output: z.custom<TileSafety[]>() },
  'example.reduction': { input: positionRequestSchema, output: z.custom<GoalReduction>() },
  'example.solution': { input: readyMadeSchema, output: z.custom<Graded>() },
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
