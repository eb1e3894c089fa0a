/** A question of any drill, and what became of it. */
import { z } from 'zod'
import { variantIdOf, type InVariant, type VariantId } from '../mahjong/variant'
import type { Message } from '../text/message'
import { questionKindSchema, type AnswerOf, type DrillKind, type ExplanationOf, type QuestionOf } from '.'
import type { Choice, Help } from './help'
import { levelSchema, type Grade, type Level, type Verdict } from './spec'

export const MAX_COMMENT_LENGTH = 2000

/** What the author of a problem set has added to a question. Their answer is graded in place of Machi's. */
export const authoredSchema = z.strictObject({
  answer: z.looseObject({}).optional(),
  comment: z.string().max(MAX_COMMENT_LENGTH).optional(),
})
export type Authored = z.infer<typeof authoredSchema>

export interface Question<K extends DrillKind = DrillKind> {
  kind: K
  level: Level
  themes: string[]
  body: QuestionOf<K>
  authored?: Authored
}

/** The question alone, of an attempt or of anything else that holds one. */
export const questionIn = ({ kind, level, themes, body, authored }: Question): Question => ({
  kind,
  level,
  themes,
  body,
  ...(authored && { authored }),
})

/** The game in which a question was asked, which its rules or its table's rules name. */
export function variantAsked({ body }: { body: object }): VariantId {
  const { rules, table }: { rules?: InVariant; table?: { rules?: InVariant } } = body
  return variantIdOf(rules ?? table?.rules ?? {})
}

/** The moment of a game that a question comes from. `speedOnly`, from the first release, marks a discard that had other aims. */
export const gameOriginSchema = z.strictObject({
  number: z.int().min(0).max(15),
  honba: z.int().min(0),
  turn: z.int().min(1).optional(),
  speedOnly: z.boolean().optional(),
})
export type GameOrigin = z.infer<typeof gameOriginSchema>

/** A question that no generator made. The main process checks its body, and works out its themes. */
export const readyMadeSchema = z.object({
  kind: questionKindSchema,
  body: z.unknown(),
  level: levelSchema.optional(),
  origin: gameOriginSchema.optional(),
  authored: authoredSchema.optional(),
})
export type ReadyMade = z.infer<typeof readyMadeSchema>

/** A question as the renderer gets it. Its themes would hint at the answer, so they come with the verdict. */
export interface Asked extends Omit<Question, 'themes' | 'authored'> {
  id: string
  /** An author's answer is graded. */
  byAuthor?: boolean
  caption?: Message
  /** It arose from the answer before, in the same chain. */
  follows?: boolean
  /** Answers to click, in place of the drill's own controls. Exactly one is right. */
  choices?: Choice[]
}

/** What a drill keeps under `secret`, such as a hidden hand or the wall, is stored but not shown. */
export function withoutSecret<Body extends object>(body: Body): Body {
  const { secret, ...shown }: { secret?: unknown } = body
  return shown as Body
}

export const secretOf = (body: object): unknown => ('secret' in body ? body.secret : undefined)

/** What Machi makes of a problem that has its author's answer. */
export interface MachisView {
  /** Of the player's answer. */
  verdict: Verdict
  /** The author's answer is among Machi's best. */
  agrees: boolean
}

export interface Graded<K extends DrillKind = DrillKind> extends Grade {
  /** It is always Machi's. */
  explanation: ExplanationOf<K>
  machi?: MachisView
}

/** One answer to one question. It keeps the id under which the question was asked. */
export interface Attempt extends Question, Grade {
  id: string
  answer: AnswerOf<DrillKind>
  answeredAt: number
  durationMs: number
  help?: Help
}

/** A drill's rating, and the level that Auto asks most at it. */
export interface Rated {
  rating: number
  level: Level
  /** It rests on few answers, and so moves by large steps. */
  isNew: boolean
}

export interface ExplainedAttempt extends Attempt {
  /** The review item that its question is, or would be. */
  itemId: string
  starred: boolean
  explanation: ExplanationOf<DrillKind>
  machi?: MachisView
  /** What it did to its drill's rating. It is given with the verdict, and only for a first try. */
  moved?: { from: Rated; to: Rated }
}
