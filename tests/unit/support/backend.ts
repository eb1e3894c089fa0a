/** The whole back end on a real SQLite, with jobs run in this thread and a clock that the test moves. */
import { onTestFinished } from 'vitest'
import { createServices, dispatch } from '@main/services'
import { storageOn } from '@main/storage/data-folder'
import { openDatabase } from '@main/storage/database'
import { JOBS } from '@main/worker/jobs'
import { runJob } from '@main/worker/run-job'
import { ok, unwrap } from '@shared/result'
import { solutionOf } from './questions'
import { wrongAnswer } from './wrong-answers'

export const inThisThread = {
  run: async (name, input, { onProgress = () => {} } = {}) =>
    structuredClone(runJob(JOBS, name, structuredClone(input), onProgress)),
}

/** What services take from outside, with a clock that the test moves and a list of the events sent. */
export function testSurroundings({ questions = inThisThread, longRunner = inThisThread } = {}) {
  const clock = { now: Date.UTC(2030, 0, 15, 12) }
  const events = []
  /** The paths that the next dialog or drop gives. */
  const picked = []
  /** By name, what was saved through a dialog. */
  const saved = new Map()
  const surroundings = {
    questions,
    newLongRunner: () => longRunner,
    notify: (name, payload) => events.push({ name, payload }),
    pickLogs: async () => picked.splice(0),
    pickSets: async () => picked.splice(0),
    saveFile: async (_kind, file, content) => (saved.set(file, await content()), ok({ file })),
    now: () => clock.now,
  }
  return { surroundings, clock, events, picked, saved }
}

/** Calls the handlers as the renderer would. */
export function clientOf(services) {
  const call = (name, input?) => dispatch(services, name, input)
  const value = async (name, input?) => unwrap(await call(name, input))

  function answer(asked, isRight, durationMs = 4000) {
    const given = isRight ? solutionOf(asked.kind, asked.body) : wrongAnswer(asked)
    return value('session.answer', { questionId: asked.id, answer: given, durationMs })
  }

  /** Plays a session to its end. `isRight` and `msOf` decide each answer and its time by its index. */
  async function play(plan, isRight, msOf = () => undefined) {
    const { id: sessionId } = await value('session.start', plan)
    const attempts = []
    for (let asked; (asked = await value('session.next', { sessionId, after: asked?.id }));)
      attempts.push(await answer(asked, isRight(attempts.length), msOf(attempts.length)))
    return attempts
  }

  return { call, value, answer, play }
}

export function startBackend({ file = ':memory:', questions = inThisThread } = {}) {
  const database = openDatabase(file)
  onTestFinished(() => database.close())
  const storage = storageOn(database)
  const { surroundings, clock, events, picked, saved } = testSurroundings({ questions })
  return {
    database,
    storage,
    clock,
    events,
    picked,
    saved,
    ...clientOf(createServices({ ...surroundings, storage })),
  }
}

export const drillPlan = (kind, count, more = {}) => ({
  source: 'drill',
  kind,
  level: 2,
  length: { type: 'count', count },
  ...more,
})
