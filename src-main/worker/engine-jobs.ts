/** Making a question can take seconds, so it goes in slices, and an answer is graded between two of them. */
import {
  choicesFor,
  explainSolution,
  followQuestion,
  gradeAnswer,
  hintFor,
  readQuestion,
  searchForQuestion,
  varyQuestion,
  type Order,
} from '@main/drills'
import {
  exampleBlocks,
  exampleReduction,
  exampleSafety,
  exampleShape,
  exampleStrength,
  profileOf,
  type ProfileOrder,
} from '@main/drills/examples'
import { checkQuestion, questionFromPosition, readReadyMade } from '@main/drills/ready-made'
import { studyTable } from '@main/drills/tables/study'
import { studyLastRound } from '@main/engine/game/needs'
import { outlookFor } from '@main/engine/outlook'
import { paymentTable } from '@main/engine/riichi/payout'
import { study, studyFlowerWin, studyWin } from '@main/engine/study'
import type { Attempt, Question, ReadyMade } from '@shared/drills/question'
import type { Rules } from '@shared/mahjong/rules'
import { ok, type Result } from '@shared/result'

const SLICE_MS = 15

/** A new thread has none of these, and finds the same question from its start. */
const unfinished = new Map<string, Generator<void, Question>>()

/** Null until the question is found. The same order then takes the search up where it stopped. */
export function workOnQuestion(order: Order): Result<Question | null> {
  const key = JSON.stringify(order)
  const search = unfinished.get(key) ?? searchForQuestion(order)
  unfinished.delete(key)
  const end = performance.now() + SLICE_MS
  do {
    const step = search.next()
    if (step.done) return ok(step.value)
  } while (performance.now() < end)
  unfinished.set(key, search)
  return ok(null)
}

const faultAlone = (problem: Result<unknown>): Result<null> => (problem.ok ? ok(null) : problem)

export const ENGINE_JOBS = {
  question: workOnQuestion,
  grade: ({ question, answer }: { question: Question; answer: unknown }) => gradeAnswer(question, answer),
  hint: hintFor,
  choices: ({ question, seed }: { question: Question; seed: string }) => choicesFor(question, seed),
  follow: (attempt: Attempt) => followQuestion(attempt, attempt.answer),
  variant: ({ question, seed }: { question: Question; seed: number }) => varyQuestion(question, seed),
  checkQuestion,
  checkPasted: (pasted: ReadyMade) => faultAlone(readReadyMade(pasted)),
  checkStored: (question: Question) => faultAlone(readQuestion(question)),
  questionFromPosition,
  explainSolution,
  study,
  studyTable,
  studyWin,
  studyLastRound,
  scoreFlowers: studyFlowerWin,
  paymentTable: ({ rules, honba }: { rules: Rules; honba: number }) => ok(paymentTable(rules, honba)),
  outlook: outlookFor,
  exampleSafety,
  exampleShape,
  exampleBlocks,
  exampleReduction,
  exampleStrength,
  jokerProfile: (order: ProfileOrder) => ok(profileOf(order)),
}
