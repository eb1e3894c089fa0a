/** A question of any drill, and what became of it. */
import type { AnswerOf, DrillKind, ExplanationOf, QuestionOf } from './drills'
import type { Grade, Level } from './drills/spec'

export interface Question<K extends DrillKind = DrillKind> {
  kind: K
  level: Level
  themes: string[]
  body: QuestionOf<K>
}

/** A question as the renderer gets it. Its themes would hint at the answer, so they come with the verdict. */
export interface Asked extends Omit<Question, 'themes'> {
  id: string
}

export interface Graded<K extends DrillKind = DrillKind> extends Grade {
  explanation: ExplanationOf<K>
}

/** One answer to one question. It keeps the id under which the question was asked. */
export interface Attempt extends Question, Grade {
  id: string
  answer: AnswerOf<DrillKind>
  answeredAt: number
  durationMs: number
}

export interface ExplainedAttempt extends Attempt {
  explanation: ExplanationOf<DrillKind>
}
