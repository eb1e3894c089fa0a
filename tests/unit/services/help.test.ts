import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { nextStepAfter, rewardOf } from '@shared/app/reward'
import { DRILL_KINDS } from '@shared/drills'
import { markOf } from '@shared/drills/help'
import { unwrap } from '@shared/result'
import { drillPlan, startBackend } from '../support/backend'
import { startOnFolder } from '../support/data-folder'
import { solutionOf } from '../support/questions'
import { tempTree } from '../support/temp-tree'

const WAYS = {
  right: (app, asked) => app.answer(asked, true),
  wrong: (app, asked) => app.answer(asked, false),
  shown: (app, { id }) => app.value('session.show', { questionId: id, durationMs: 4000 }),
  async hint(app, asked) {
    await app.value('session.hint', asked.id)
    return app.answer(asked, true)
  },
}

async function play(app, plan, ways) {
  const { id: sessionId, record } = await app.value('session.start', plan)
  const attempts = []
  for (const way of ways) {
    const asked = await app.value('session.next', { sessionId, after: attempts.at(-1)?.id })
    attempts.push(await WAYS[way](app, asked))
  }
  return { attempts, record, reward: rewardOf(attempts, record) }
}

const notebook = async (app, filter = {}) =>
  (await app.value('review.notebook', { sort: 'cost', ...filter })).items

test.each(['hint', 'shown'])(
  '%s costs the rating what a miss does, and comes back in Review',
  async (way) => {
    const [helped, missed] = [startBackend(), startBackend()]
    const plan = drillPlan('discard', 2, { seed: 1 })
    const { attempts } = await play(helped, plan, [way, 'right'])
    await play(missed, plan, ['wrong', 'right'])
    expect(attempts.map(markOf)).toEqual([way, 'best'])
    expect(helped.storage.totals.skill('discard')).toEqual(missed.storage.totals.skill('discard'))
    expect(helped.storage.totals.days(0, 99_999)).toMatchObject([{ firstTries: 2, firstTriesRight: 1 }])
    helped.clock.now += 86_400_000
    expect(await helped.value('review.queue')).toMatchObject({ due: 1 })
    const [item] = await notebook(helped, { size: 'none' })
    expect(markOf(item.first)).toBe(way)
    expect(markOf(await helped.value('review.explain', item.id))).toBe(way)
    expect(markOf(await helped.value('attempt.explain', attempts[0].id))).toBe(way)
  },
)

test.each(DRILL_KINDS)('"I don\'t know" shows the solution of a %s question', async (kind) => {
  const app = startBackend()
  const [attempt] = (await play(app, drillPlan(kind, 1, { seed: 1 }), ['shown'])).attempts
  expect(attempt.answer).toEqual(solutionOf(kind, app.storage.attempts.find(attempt.id).body))
  expect(attempt).toMatchObject({ help: 'shown', explanation: expect.anything() })
})

test('a hand goes on from its best discard after "I don\'t know"', async () => {
  const plan = drillPlan('play-out', 5, { seed: 3 })
  const turns = async (way) => (await play(startBackend(), plan, [way, way])).attempts.map(({ body }) => body)
  const shown = await turns('shown')
  expect(shown[1].turn).toBeGreaterThan(shown[0].turn)
  expect(shown).toEqual(await turns('right'))
})

test('help survives an export and an import, and the CSV calls it no mistake', async () => {
  const [app, other] = [startOnFolder(), startOnFolder()]
  const { attempts } = await play(app, drillPlan('points', 3), ['hint', 'shown', 'right'])
  await app.value('review.star', { attemptId: attempts[1].id, starred: true })
  const exported = async (from, format) => {
    const file = join(tempTree(), `export.${format}`)
    unwrap(await from.withFile(file, 'data.export', format))
    return { file, text: readFileSync(file, 'utf8') }
  }
  const { file, text } = await exported(app, 'json')
  const records = JSON.parse(text).attempts
  expect(records.map(({ help }) => help)).toEqual(['hint', 'shown', undefined])
  unwrap(await other.withFile(file, 'data.import'))
  expect(other.contents()).toEqual(app.contents())
  const [, hinted, shown] = (await exported(other, 'csv')).text.split('\r\n')
  expect(hinted).toMatch(/,best,0,4000,.*,hint$/)
  expect(shown).toMatch(/,,,4000,.*}",,,shown$/)
})

test('only level 1 of a scoring drill comes with choices, and they do not change while it is asked', async () => {
  const app = startBackend()
  async function choicesOf(kind, level) {
    const { id: sessionId } = await app.value('session.start', drillPlan(kind, 1, { level }))
    const { choices } = await app.value('session.next', { sessionId })
    expect((await app.value('session.next', { sessionId })).choices).toEqual(choices)
    return choices
  }
  expect(await choicesOf('fu', 1)).toHaveLength(4)
  expect([await choicesOf('fu', 2), await choicesOf('waits', 1)]).toEqual([undefined, undefined])
})

test('a first try tells its move of the rating, and a retry has none', async () => {
  const app = startBackend()
  const { attempts, reward } = await play(app, drillPlan('points', 2), ['right', 'wrong'])
  const [standing] = (await app.value('progress.standings')).drills
  expect(attempts[1].moved.from).toEqual(attempts[0].moved.to)
  expect(reward.moves).toEqual([
    {
      kind: 'points',
      from: { rating: 1000, level: 1, isNew: true },
      to: { rating: standing.rating, level: standing.level, isNew: true },
    },
  ])
  const retried = await play(app, { source: 'retry', attemptIds: [attempts[1].id] }, ['right'])
  expect(retried.reward.moves).toEqual([])
})

test('a perfect first session reaches a new level, and leads on to a harder one', async () => {
  const plan = drillPlan('points', 10, { level: 1 })
  const { reward } = await play(startBackend(), plan, Array(10).fill('right'))
  expect(reward.newLevels).toMatchObject([{ from: { level: 1 }, to: { level: 2 } }])
  expect(nextStepAfter(plan, reward, false)).toEqual({ type: 'harder', level: 2 })
})

test('a record must beat the best run, and a hint ends a streak', async () => {
  const app = startBackend()
  const plan = drillPlan('points', 0, { length: { type: 'streak' } })
  const runs = []
  for (const ways of [
    ['right', 'hint'],
    ['right', 'shown'],
    ['right', 'right', 'wrong'],
  ])
    runs.push(await play(app, plan, ways))
  expect(runs.map(({ record, reward }) => [record, reward.isRecord])).toEqual([
    [0, true],
    [1, false],
    [1, true],
  ])
})

test.each([
  [drillPlan('fu', 10), 4, 'lesson'],
  [drillPlan('fu', 10), 9, 'retry'],
  [drillPlan('fu', 10, { level: 5 }), 10, 'repeat'],
  [drillPlan('fu', 10, { level: 'auto' }), 10, 'repeat'],
  [{ source: 'review' }, 4, 'retry'],
  [{ source: 'review' }, 10, 'done'],
  [{ source: 'today' }, 10, 'done'],
  [{ source: 'lesson' }, 10, 'onward'],
])('after %j with %i of 10 right, the next step is %s', (plan, right, type) => {
  expect(nextStepAfter(plan, { answers: 10, right }, false)).toEqual({ type })
})

test('Today leads on to another session while its goal is not met', () => {
  expect(nextStepAfter({ source: 'today' }, { answers: 3, right: 3 }, true)).toEqual({ type: 'repeat' })
})
