/** The calls that only hand a job to the engine: those of Analyse, and the examples of the lessons. */
import {
  OUTLOOK_JOB,
  type ANALYSE_CALLS,
  type LESSON_CALLS,
  type OUTLOOK_CALLS,
  type SCORING_CALLS,
} from '@shared/ipc/analyse'
import type { HandlersOf } from '@shared/ipc/call'
import { ok } from '@shared/result'
import { LatestJob, type Context } from './context'

export function analyseService({
  newLongRunner,
  questions,
  storage,
}: Context): HandlersOf<typeof ANALYSE_CALLS> {
  const job = new LatestJob(newLongRunner())
  // The Hand tab cancels its study as it closes, which is after the Coach tab has asked.
  const coaching = new LatestJob(newLongRunner())
  return {
    'analyse.study': (request) => job.run('study', request),
    'analyse.coach': (table) => coaching.run('studyTable', table),
    'analyse.joker': (request) =>
      questions.run('jokerProfile', { ...request, settings: storage.settings.read() }),
    'analyse.cancel'() {
      job.cancel()
      return ok(null)
    },
  }
}

export function scoringService({ newLongRunner }: Context): HandlersOf<typeof SCORING_CALLS> {
  const job = new LatestJob(newLongRunner())
  return {
    'scoring.riichi': (request) => job.run('studyWin', request),
    'scoring.flowers': (request) => job.run('scoreFlowers', request),
    'scoring.lastRound': (standing) => job.run('studyLastRound', standing),
    'scoring.payments': (request) => job.run('paymentTable', request),
  }
}

export function outlookService({ newLongRunner, notify }: Context): HandlersOf<typeof OUTLOOK_CALLS> {
  const job = new LatestJob(newLongRunner())
  return {
    'outlook.work': (request) =>
      job.run('outlook', request, (fraction) => notify('progress', { job: OUTLOOK_JOB, fraction })),
    'outlook.cancel'() {
      job.cancel()
      return ok(null)
    },
  }
}

export function lessonsService({ newLongRunner }: Context): HandlersOf<typeof LESSON_CALLS> {
  // A runner of its own, so that a lesson read during a session never holds up a question.
  const jobs = newLongRunner()
  return {
    'example.hand': (request) => jobs.run('study', request),
    'example.shape': (request) => jobs.run('exampleShape', request),
    'example.blocks': (request) => jobs.run('exampleBlocks', request),
    'example.win': (request) => jobs.run('studyWin', request),
    'example.payments': (request) => jobs.run('paymentTable', request),
    'example.flowers': (request) => jobs.run('scoreFlowers', request),
    'example.outlook': (request) => jobs.run('outlook', request),
    'example.safety': (request) => jobs.run('exampleSafety', request),
    'example.reduction': (request) => jobs.run('exampleReduction', request),
    'example.strength': (id) => jobs.run('exampleStrength', id),
    async 'example.solution'(question) {
      const checked = await jobs.run('checkQuestion', question)
      return checked.ok ? jobs.run('explainSolution', checked.value) : checked
    },
    async 'lesson.try'({ question, answer }) {
      const checked = await jobs.run('checkQuestion', question)
      return checked.ok ? jobs.run('grade', { question: checked.value, answer }) : checked
    },
  }
}
