/** What every drill provides. */
import type { Random } from '@main/engine/random'
import type { Settings } from '@shared/app/settings'
import type { AnswerOf, DrillKind, QuestionOf, ThemeOf } from '@shared/drills'
import type { Choice } from '@shared/drills/help'
import type { Graded } from '@shared/drills/question'
import type { Level } from '@shared/drills/spec'
import type { Rules } from '@shared/mahjong/rules'
import type { Result } from '@shared/result'
import type { Message } from '@shared/text/message'

export interface GeneratorOptions {
  level: Level
  random: Random
  /** The settings' rules, decided. */
  rules: Rules
  settings: Settings
  /** A wish. A drill whose questions are slow to make should steer toward it. */
  theme?: string
}

/** A question in the terms of the `machi` command. */
export interface Description {
  position: { op: string }
  solution: object
}

/** A question's body once it has been read and checked. Each drill adds what it has read from the text. */
export interface Problem<Body> {
  body: Body
}

/** The engine's side of a drill. Every function is pure. */
export interface Drill<K extends DrillKind, P extends Problem<QuestionOf<K>> = Problem<QuestionOf<K>>> {
  /**
   * Decides what sort of question to ask, and gives a function that makes one try at it.
   * Deciding once keeps the sorts that are hard to find as frequent as they are meant to be. A drill whose
   * questions come only from games has none.
   */
  proposer?(options: GeneratorOptions): () => QuestionOf<K> | undefined
  /** Checks all that the other methods rely on. An import reads every stored answer, so this leaves slow work to them. */
  read(body: QuestionOf<K>): Result<P>
  /** A slow last check of a new question or a variant, made once all else about it is as wished. */
  isFair?(problem: P): boolean
  /** What the question tests. Never empty. */
  themes(problem: P): ThemeOf<K>[]
  /** An answer that grades as best. */
  solve(problem: P): AnswerOf<K>
  /** A few sentences, all true of this problem, that teach a way in and narrow the search without being the answer. */
  hint(problem: P): Message[]
  /** One try at the answers that level 1 offers: the solution, and what slips would make of it. */
  choices?(problem: P, random: Random): Choice<K>[]
  /** Fails with `bad-answer` where the answer cannot be meant. */
  grade(problem: P, answer: AnswerOf<K>): Result<Graded<K>>
  /** The question that a graded answer leads to, if any. */
  follow?(problem: P, answer: AnswerOf<K>): QuestionOf<K> | undefined
  describe(problem: P): Description
  /** One try at the same problem in other tiles. */
  vary(problem: P, random: Random): QuestionOf<K> | undefined
  /** The solution without the tiles' names. A variant is used only if this and the themes are unchanged. */
  signature(problem: P): unknown
}

/** The ids whose test holds. */
export const themesWhere = <T extends string>(tests: Record<T, boolean>): T[] =>
  (Object.keys(tests) as T[]).filter((theme) => tests[theme])
