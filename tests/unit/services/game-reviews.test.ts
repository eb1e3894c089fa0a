import { expect, test } from 'vitest'
import { GameReviewer } from '@main/services/game-reviews'
import { fail } from '@shared/result'
import { pushRound, scriptGame } from '../../oracle/games/script'
import { toMjlog } from '../../oracle/games/write'
import { inThisThread, startBackend } from '../support/backend'

/** A reviewer whose jobs wait until the test lets them run. */
async function start() {
  const { storage, value } = startBackend()
  const { only: id } = await value('games.import', { text: toMjlog(scriptGame(pushRound())) })
  const jobs = []
  const run = (name, input, options) =>
    new Promise((resolve) => {
      const finish = () =>
        resolve(
          options.signal.aborted
            ? fail('cancelled', 'workerFailure.cancelled')
            : inThisThread.run(name, input, options),
        )
      jobs.push({ finish, signal: options.signal })
    })
  const reviewer = new GameReviewer(storage, { run })
  function ask() {
    const controller = new AbortController()
    return { cancel: () => controller.abort(), result: reviewer.review(id, 1, () => {}, controller.signal) }
  }
  return { ask, jobs }
}

test('two callers share one job, which goes on when one of them leaves', async () => {
  const { ask, jobs } = await start()
  const [first, second] = [ask(), ask()]
  first.cancel()
  expect((await first.result).error.code).toBe('cancelled')
  jobs[0].finish()
  expect((await second.result).value.tally.dealIns).toBe(1)
  expect((await ask().result).ok).toBe(true)
  expect(jobs).toHaveLength(1)
})

test('a job that nobody waits for is cancelled, and the next caller gets a new one', async () => {
  const { ask, jobs } = await start()
  ask().cancel()
  const again = ask()
  expect(jobs.map(({ signal }) => signal.aborted)).toEqual([true, false])
  for (const { finish } of jobs) finish()
  expect((await again.result).ok).toBe(true)
})
