/** Help for a player who is stuck, and what it does to the result of an answer. */
import type { Message } from '../text/message'
import type { AnswerOf, DrillKind } from '.'
import type { Grade, Level, Verdict } from './spec'

/** The player took a hint before answering, or said "I don't know" and was shown the solution. */
export const HELPS = ['hint', 'shown'] as const
export type Help = (typeof HELPS)[number]

interface Helped {
  verdict: Verdict
  help?: Help
}

/** "I don't know" is stored with the solution as its answer. To a program that knows nothing of help, it is a miss. */
export const SHOWN_GRADE: Grade = { verdict: 'mistake', cost: 0 }

/** For the rating, Review and records, which count an answer only if it had no help. */
export const countsAsRight = ({ verdict, help }: Helped): boolean => verdict === 'best' && !help

/** How an answer is labelled. Neither kind of help is called a mistake. */
export type AnswerMark = Verdict | Help

export const markOf = ({ verdict, help }: Helped): AnswerMark =>
  help === 'shown' || verdict === 'best' ? (help ?? verdict) : verdict

const WORST_FIRST: AnswerMark[] = ['blunder', 'mistake', 'shown', 'close', 'hint', 'best']

export const worstFirst = (a: Grade & Helped, b: Grade & Helped): number =>
  WORST_FIRST.indexOf(markOf(a)) - WORST_FIRST.indexOf(markOf(b)) || b.cost - a.cost

/** An answer that is offered to click. */
export interface Choice<K extends DrillKind = DrillKind> {
  answer: AnswerOf<K>
  label: Message
  detail?: Message
}

export const CHOICE_DRILLS: DrillKind[] = ['points', 'yaku', 'fu', 'score', 'flowers']

export const offersChoices = ({ kind, level }: { kind: DrillKind; level: Level }): boolean =>
  level === 1 && CHOICE_DRILLS.includes(kind)
