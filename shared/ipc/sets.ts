/** Problem sets. The main process asks for any file itself; null means that none was chosen. */
import { z } from 'zod'
import { levelChoiceSchema } from '../app/session'
import {
  MAX_FRESH,
  MAX_PRINTED,
  MAX_PROBLEMS,
  MAX_TYPED_LENGTH,
  PAPERS,
  setProblemSchema,
  setWordsSchema,
  type OpenedSet,
  type PrintedProblem,
  type SetPage,
  type SetSummary,
  type TypedProblems,
} from '../app/sets'
import { studiedPositionSchema } from '../app/study'
import { drillKindSchema } from '../drills'
import { MAX_COMMENT_LENGTH } from '../drills/question'
import { issueText, type Result } from '../result'
import type { CallTable } from './call'

const id = z.string()
const ofProblem = z.strictObject({ id, problemId: id })
/** How many problems were new to the set, and how many it had already. */
const added = z.custom<{ added: number; known: number }>()
const written = z.custom<{ file: string } | null>()

export const SET_CALLS = {
  'sets.list': { input: z.undefined(), output: z.custom<SetSummary[]>() },
  'sets.read': { input: z.strictObject({ id, page: z.int().min(0) }), output: z.custom<SetPage>() },
  /** This and the next give the id of the new set. */
  'sets.create': { input: setWordsSchema, output: id },
  'sets.copy': { input: id, output: id },
  'sets.describe': { input: setWordsSchema.extend({ id }), output: z.null() },
  /** The player's answers stay, and count again if the set is opened again. */
  'sets.remove': { input: id, output: z.null() },

  'sets.problemFrom': { input: studiedPositionSchema, output: setProblemSchema },
  'sets.preview': {
    input: z.string().max(MAX_TYPED_LENGTH, issueText('setFaults.tooMuchText')),
    output: z.custom<TypedProblems>(),
  },
  'sets.add': {
    input: z.strictObject({ id, problems: z.array(setProblemSchema).max(MAX_PROBLEMS) }),
    output: added,
  },
  'sets.generate': {
    input: z.strictObject({
      id,
      kind: drillKindSchema,
      level: levelChoiceSchema,
      theme: z.string().optional(),
      count: z.int().min(1).max(MAX_FRESH),
    }),
    output: added,
  },
  /** `answer` is as typed, and an empty one takes the author's answer away. What is left out stays as it is. */
  'sets.edit': {
    input: ofProblem.extend({
      number: z.int().min(1).optional(),
      comment: z.string().max(MAX_COMMENT_LENGTH).optional(),
      answer: z.string().max(200).optional(),
    }),
    output: z.null(),
  },
  'sets.removeProblem': { input: ofProblem, output: z.null() },

  'sets.open': {
    input: z.enum(['file', 'dropped']),
    output: z.custom<{ source: string; opened: Result<OpenedSet> }[]>(),
  },
  'sets.save': { input: z.strictObject({ id, as: z.enum(['set', 'csv']) }), output: written },
  /** `from` is the number of the first problem. */
  'sets.worksheet': {
    input: z.strictObject({ id, from: z.int().min(1), count: z.int().min(1).max(MAX_PRINTED) }),
    output: z.custom<PrintedProblem[]>(),
  },
  /** Saves the page as it prints, so the worksheet must be on it. */
  'sets.savePdf': { input: z.strictObject({ id, paper: z.enum(PAPERS) }), output: written },
  /** Stops whatever is being read, made or solved. It changes no set. */
  'sets.cancel': { input: z.undefined(), output: z.null() },
} satisfies CallTable
