/** Problem sets: questions in an order, each perhaps with its author's answer and comment. */
import { z } from 'zod'
import { questionKindSchema, type AnswerOf, type DrillKind } from '../drills'
import { authoredSchema, type Authored, type Graded, type Question, type ReadyMade } from '../drills/question'
import { levelSchema } from '../drills/spec'
import type { Result } from '../result'

export const MAX_PROBLEMS = 5000
export const MAX_SET_MB = 20
export const MAX_SET_BYTES = MAX_SET_MB * 2 ** 20
export const MAX_TITLE_LENGTH = 200
export const MAX_DESCRIPTION_LENGTH = 2000
export const MAX_TYPED_LENGTH = 2_000_000
/** At a time. */
export const MAX_FRESH = 100
export const MAX_PRINTED = 200
export const PROBLEMS_A_PAGE = 50

export const PAPERS = ['A4', 'Letter'] as const
export type Paper = (typeof PAPERS)[number]

/** As a set's file has it. */
export const setProblemSchema = z.strictObject({
  kind: questionKindSchema,
  level: levelSchema.optional(),
  question: z.looseObject({}),
  ...authoredSchema.shape,
})
export type SetProblem = z.infer<typeof setProblemSchema>

export const setWordsSchema = z.strictObject({
  title: z.string().trim().min(1).max(MAX_TITLE_LENGTH),
  description: z.string().max(MAX_DESCRIPTION_LENGTH),
})
export type SetWords = z.infer<typeof setWordsSchema>

export const problemOf = ({ kind, level, body }: ReadyMade, authored: Authored = {}): SetProblem => ({
  kind,
  level,
  question: body as SetProblem['question'],
  ...authored,
})

export const readyMadeOf = ({ kind, level, question, answer, comment }: SetProblem): ReadyMade => ({
  kind,
  level,
  body: question,
  ...((answer ?? comment) && { authored: { ...(answer && { answer }), ...(comment && { comment }) } }),
})

/** The kinds whose answer is short enough to be typed beside a hand. */
export const TYPED_ANSWERS: Partial<Record<DrillKind, 'discard' | 'waits' | 'shanten' | 'action'>> = {
  discard: 'discard',
  outlook: 'discard',
  defence: 'discard',
  'play-out': 'discard',
  'joker-discard': 'discard',
  waits: 'waits',
  'joker-waits': 'waits',
  shanten: 'shanten',
  'push-fold': 'action',
  riichi: 'action',
  call: 'action',
  move: 'action',
}

/** Only the player's own sets can be changed, so that a newer copy of any other takes nothing from them. */
export type SetOrigin = 'own' | 'received' | 'starter'

/** By the latest answer. */
export type ProblemStatus = 'new' | 'solved' | 'missed'

export interface SetSummary extends SetWords {
  id: string
  origin: SetOrigin
  counts: Record<ProblemStatus | 'all', number>
}

export interface ListedProblem extends Pick<Question, 'kind' | 'body'> {
  id: string
  /** From 1. */
  number: number
  status: ProblemStatus
  /** Left out where it would give away a problem of someone else's that the player has yet to answer. */
  authored?: Authored
}

export interface SetPage extends SetSummary {
  problems: ListedProblem[]
}

/** One line of what was typed or pasted, as it was read. */
export interface TypedLine {
  /** From 1. */
  line: number
  text: string
  problem: Result<SetProblem>
}

export interface TypedProblems {
  /** The row that names the columns, and those of its names that mean nothing here. */
  header?: { text: string; leftOut: string[] }
  lines: TypedLine[]
}

export interface OpenedSet {
  id: string
  title: string
  change: 'added' | 'updated' | 'same'
}

export interface PrintedProblem extends Pick<Question, 'kind' | 'body' | 'authored'> {
  number: number
  /** Every answer that Machi finds best, and its explanation of the first. */
  best: AnswerOf<DrillKind>[]
  explanation: Graded['explanation']
  agrees: boolean
}

/** The name under which work on a set reports its progress. */
export const SET_JOB = 'set'
