/** The lists of an export, and the table that each one mirrors. Programs rely on these names and fields. */
import type { SQLInputValue } from 'node:sqlite'
import { z } from 'zod'
import { headerSchema, unpackGame } from '@main/logs/stored'
import { inProblem } from '@main/sets/file'
import { checkProblem } from '@main/sets/problem'
import { ITEM_CHANGES, MAX_NOTE_LENGTH, type Entry } from '@shared/app/review'
import { MAX_PROBLEMS, setProblemSchema, setWordsSchema } from '@shared/app/sets'
import { questionKindSchema, specOf, type DrillKind } from '@shared/drills'
import { HELPS } from '@shared/drills/help'
import { authoredSchema } from '@shared/drills/question'
import { levelSchema, VERDICTS } from '@shared/drills/spec'
import { seatSchema } from '@shared/mahjong/game'
import { parseHand } from '@shared/notation'
import { issueText, orRefusal } from '@shared/result'
import type { Storage } from '../data-folder'
import { jsonIn, type Row } from '../database'
import { withIds } from '../sets'
import { withCaption, withOrigin } from './captions'

export const EXPORT_FORMAT = 'machi-export'
export const EXPORT_VERSION = 1

export interface Collection {
  table: string
  /** A record's fields are its table's columns, in camel case. */
  schema: z.ZodObject
  /** The fields whose columns hold JSON. */
  json: string[]
  order: string
  /** An export without any leaves the list out, as those of the first release do. */
  isOptional?: true
  /** Merges a checked record where its id alone does not settle it. Gives whether it was new. */
  adopt?: (storage: Storage, record: unknown) => boolean
}

const LAST_DAY = 2_932_896
const id = z.string().regex(/^\w[\w-]{0,99}$/)
const day = z.int().min(-LAST_DAY).max(LAST_DAY)
const time = z
  .int()
  .min(-LAST_DAY * 86_400_000)
  .max(LAST_DAY * 86_400_000)
const verdict = z.enum(VERDICTS)
const cost = z.number().min(0).max(1)
const help = z.enum(HELPS).optional()
const authored = authoredSchema.optional()
const asked = { kind: questionKindSchema, level: levelSchema, themes: z.array(id).max(100) }

/** No release has stored a question that fails this, and the screens rely on it. */
function checkAsked(kind: DrillKind, question: unknown, answer: unknown, context: z.RefinementCtx): void {
  const spec = specOf(kind)
  const { data } = spec.question.safeParse(question) as { data?: { hand?: unknown } }
  const isSound = data && (typeof data.hand !== 'string' || parseHand(data.hand).ok)
  const complain = (field: 'question' | 'answer'): void =>
    context.addIssue({
      code: 'custom',
      path: [field],
      message: issueText(`badExport.notOfDrill.${field}`, { kind }),
    })
  if (!isSound) complain('question')
  else if (answer !== undefined && !spec.answer.safeParse(answer).success) complain('answer')
}

const entry = z
  .strictObject({
    question: z.strictObject({ ...asked, body: z.unknown(), authored }),
    reason: z.enum(['mistake', 'slow', 'starred', 'added']),
    caption: z.string().max(200).optional(),
    first: z.strictObject({ answer: z.looseObject({}), verdict, cost, help }).optional(),
  })
  .superRefine(({ question, first }, context) =>
    checkAsked(question.kind, question.body, first?.answer, context),
  )

const game = z
  .strictObject({
    id,
    opening: id,
    importedAt: time,
    source: z.string(),
    seat: seatSchema.nullable(),
    header: headerSchema,
    beginnings: z.array(id),
    rounds: z.array(z.unknown()),
  })
  .superRefine(({ header, rounds }, context) => {
    const read = orRefusal(() => unpackGame({ header, rounds: JSON.stringify(rounds) }))
    if (!read.ok)
      context.addIssue({
        code: 'custom',
        path: ['rounds'],
        message: issueText('badExport.badRounds', { why: read.error }),
      })
  })

const problemSet = setWordsSchema
  .extend({
    id,
    origin: z.enum(['own', 'received']),
    updatedAt: time,
    problems: z.array(setProblemSchema).max(MAX_PROBLEMS),
  })
  .superRefine(({ problems }, context) => {
    for (const [at, problem] of problems.entries()) {
      const checked = checkProblem(problem)
      if (checked.ok) continue
      const why = inProblem(at + 1, checked.error).error
      return context.addIssue({
        code: 'custom',
        path: ['problems'],
        message: issueText('common.verbatim', { text: why }),
      })
    }
  })

export const COLLECTIONS: Record<string, Collection> = {
  sessions: {
    table: 'sessions',
    order: 'id',
    json: [],
    schema: z.strictObject({
      id,
      startedAt: time,
      length: z.enum(['count', 'timed', 'streak']),
      kind: questionKindSchema.nullable(),
      level: z.int().min(0).max(5).nullable(),
      theme: z.string().nullable(),
    }),
  },
  attempts: {
    table: 'attempts',
    order: 'stamp, id',
    json: ['themes', 'question', 'answer', 'authored'],
    schema: z
      .strictObject({
        id,
        stamp: time,
        sessionId: id,
        mode: z.enum(['practice', 'review', 'retry', 'list']),
        itemId: id.nullable(),
        answeredAt: time,
        day,
        durationMs: z.int().min(0),
        slow: z.literal([0, 1]),
        ...asked,
        question: z.unknown(),
        answer: z.looseObject({}),
        verdict,
        cost,
        help,
        authored,
      })
      .superRefine(({ kind, question, answer }, context) => checkAsked(kind, question, answer, context)),
  },
  reviewActs: {
    table: 'review_acts',
    order: 'stamp, id',
    json: ['act'],
    schema: z.strictObject({
      id,
      stamp: time,
      itemId: id,
      actedAt: time,
      day,
      act: z.discriminatedUnion('type', [
        z.strictObject({ type: z.literal('add'), entry }),
        z.strictObject({ type: z.literal('note'), note: z.string().max(MAX_NOTE_LENGTH) }),
        z.strictObject({ type: z.enum(ITEM_CHANGES) }),
      ]),
    }),
  },
  games: {
    table: 'games',
    order: 'imported_at, id',
    json: ['header', 'beginnings', 'rounds'],
    schema: game,
    // One computer may hold a copy that was cut short, under another id.
    adopt({ games }, record) {
      const { importedAt, seat, rounds, ...incoming } = record as z.infer<typeof game>
      return games.adopt({ ...incoming, rounds: JSON.stringify(rounds) }, importedAt, seat)
    },
  },
  sets: {
    table: 'problem_sets',
    order: 'id',
    isOptional: true,
    json: ['problems'],
    schema: problemSet,
    adopt({ sets }, record) {
      const { origin, ...set } = record as z.infer<typeof problemSet>
      return sets.adopt(withIds(set, origin))
    },
  },
  setAnswers: {
    table: 'set_answers',
    order: 'id',
    isOptional: true,
    json: [],
    schema: z.strictObject({ id, setId: id, problemId: id }),
  },
}

const fieldsOf = (collection: Collection): string[] => Object.keys(collection.schema.shape)

export const columnsOf = (collection: Collection): string[] =>
  fieldsOf(collection).map((field) => field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`))

/** The review entry that a record adds, if it adds one. */
export const entryIn = ({ act }: { act?: unknown }): Entry | undefined =>
  (act as { entry?: Entry } | undefined)?.entry

function mapEntry(record: Record<string, unknown>, change: (entry: Entry) => Entry): Record<string, unknown> {
  const entry = entryIn(record)
  return entry ? { ...record, act: { type: 'add', entry: change(entry) } } : record
}

/** For a row whose columns were selected in the order of `columnsOf`. */
export function recordFrom(collection: Collection, row: Row): Record<string, unknown> {
  const values = Object.values(row)
  const fields = fieldsOf(collection).map(
    (field, at) =>
      [
        field,
        collection.json.includes(field) && values[at] !== null ? jsonIn(values[at]) : values[at],
      ] as const,
  )
  // A record without help or an author is just as the first release wrote it.
  const written = fields.filter(([field, value]) => !['help', 'authored'].includes(field) || value !== null)
  return mapEntry(Object.fromEntries(written), withCaption)
}

export function valuesFrom(collection: Collection, exported: Record<string, unknown>): SQLInputValue[] {
  const record = mapEntry(exported, withOrigin)
  return fieldsOf(collection).map((field) =>
    collection.json.includes(field) && record[field] !== undefined
      ? JSON.stringify(record[field])
      : ((record[field] ?? null) as SQLInputValue),
  )
}
