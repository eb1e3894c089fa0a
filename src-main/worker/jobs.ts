/** All that runs off the main thread. A job takes and gives plain values. */
import { followQuestion, gradeAnswer, varyQuestion } from '@main/drills'
import { questionFromPosition } from '@main/drills/from-position'
import { exampleReduction, exampleSafety, exampleStrength } from '@main/drills/examples'
import { checkQuestion, explainSolution } from '@main/drills/ready-made'
import { secondOpinion } from '@main/drills/outlook/second-opinion'
import { outlookFor } from '@main/engine/outlook'
import { studyFlowerWin } from '@main/engine/flowers/study-win'
import { paymentTable, studyWin } from '@main/engine/riichi'
import { profileOf, type ProfileOrder } from '@main/drills/jokers/profile'
import { study } from '@main/engine/study'
import type { Attempt, Question } from '@shared/question'
import { DATA_JOBS } from '@main/storage/jobs'
import { ok, type Failed, type Result } from '@shared/result'
import type { Rules } from '@shared/rules'
import { GAME_JOBS } from './game-jobs'
import { workOnQuestion } from './question-job'

/** Takes how far the job has come, from 0 to 1. */
export type Report = (fraction: number) => void

export const JOBS = {
  question: workOnQuestion,
  grade: ({ question, answer }: { question: Question; answer: unknown }) => gradeAnswer(question, answer),
  follow: (attempt: Attempt) => ok(followQuestion(attempt, attempt.answer)),
  variant: ({ question, seed }: { question: Question; seed: number }) => ok(varyQuestion(question, seed)),
  checkQuestion,
  questionFromPosition,
  explainSolution,
  study,
  studyWin,
  scoreFlowers: studyFlowerWin,
  paymentTable: ({ rules, honba }: { rules: Rules; honba: number }) => ok(paymentTable(rules, honba)),
  outlook: outlookFor,
  secondOpinion,
  exampleSafety,
  exampleReduction,
  exampleStrength,
  ...DATA_JOBS,
  ...GAME_JOBS,
  jokerProfile: (order: ProfileOrder) => ok(profileOf(order)),
} satisfies Record<string, (input: never, report: Report) => Result<unknown>>

export type JobName = keyof typeof JOBS
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>

export interface JobOptions {
  signal?: AbortSignal
  onProgress?: Report
}

/** Runs jobs one at a time, in order. It never rejects: a dead, hung or cancelled job is a failure. */
export interface JobRunner {
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options?: JobOptions,
  ): Promise<JobResult<Name> | Failed>
}

export function runJob(name: JobName, input: unknown, report: Report): Result<unknown> {
  const job = JOBS[name] as (input: unknown, report: Report) => Result<unknown>
  return job(input, report)
}
