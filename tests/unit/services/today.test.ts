import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DAY_MS } from '@shared/app/days'
import { COMMON_JOKERS, EVERY_JOKER } from '@shared/app/joker-choice'
import { LESSON_IDS } from '@shared/app/lessons'
import { belongsTo, SKIPPED_FIRST_RUN } from '@shared/app/player'
import { specOf } from '@shared/drills'
import { unwrap } from '@shared/result'
import { drillPlan, startBackend } from '../support/backend'
import { startOnFolder } from '../support/data-folder'
import { tempTree } from '../support/temp-tree'

const TODAY = { source: 'today' }
const PLAIN = ['discard', 'shanten', 'waits']
const [right, wrong] = [() => true, () => false]
const fixture = (name) => join(import.meta.dirname, '../../fixtures', name)

async function playerWho(answers, more = {}) {
  const app = startBackend()
  await app.value('settings.change', { firstRun: { ...SKIPPED_FIRST_RUN, ...answers }, ...more })
  return app
}

/** The orders for Today's new questions. No question is made, since some drills take a second for one. */
async function ordersFor(settings) {
  const orders = []
  async function run(name, order) {
    if (name !== 'question') return { ok: true }
    orders.push(order)
    return {
      ok: true,
      value: { kind: order.kind, level: order.level, themes: [], body: { seed: order.seed } },
    }
  }
  const { value } = startBackend({ questions: { run } })
  await value('settings.change', settings)
  const { id: sessionId } = await value('session.start', TODAY)
  for (let asked; (asked = await value('session.next', { sessionId, after: asked?.id })););
  return orders
}

const kindsIn = (questions) => [...new Set(questions.map(({ kind }) => kind))].sort()

describe('the first run', () => {
  test('is asked until it is answered or skipped, and never of a player with a history', async () => {
    expect(await startBackend().value('today.read')).toMatchObject({ isFirstRun: true })
    expect(await (await playerWho({})).value('today.read')).toMatchObject({ isFirstRun: false })

    const { play, value } = startBackend()
    await play(drillPlan('shanten', 1), right)
    expect(await value('today.read')).toMatchObject({ isFirstRun: false })
    expect(await value('settings.read')).toMatchObject({
      games: ['riichi', 'jokers', 'flowers'],
      jokers: EVERY_JOKER,
    })
  })

  test('sets the rules and the jokers, and red fives come with riichi', async () => {
    const riichi = await playerWho({ games: ['riichi'], preset: 'ema-2025' })
    expect((await riichi.value('settings.read')).rules).toEqual({ preset: 'ema-2025' })

    const { value } = await playerWho({ games: ['jokers'] })
    expect(await value('settings.read')).toMatchObject({ rules: { redFives: false }, jokers: COMMON_JOKERS })
    expect((await value('settings.change', { games: ['riichi'] })).rules).toEqual({ preset: 'tenhou' })
  })

  test.each([
    ['new', 1],
    ['some', 2],
    ['long', 3],
  ])('starts a player whose experience is %s at level %i', async (experience, level) => {
    const { value, play } = await playerWho({ experience })
    const { subjects } = await value('today.read')
    expect(subjects.map((subject) => Math.round(subject.level))).toEqual([level, level])
    const [first] = await play(drillPlan('points', 1, { level: 'auto', seed: 1 }), right)
    expect(first.level).toBe(level)
  })

  test('a starting level that was too high soon gives way', async () => {
    const { play } = await playerWho({ experience: 'long' })
    const attempts = await play(drillPlan('points', 8, { level: 'auto' }), wrong)
    // Auto mixes two levels by chance, so the fifth question may be of either.
    expect(attempts[4].level).toBeLessThan(attempts[0].level)
    expect(attempts.at(-1).level).toBe(1)
  })

  test.each([
    ['data.import', 'export-1.json', undefined],
    ['data.restore', 'database-1.sqlite', 'file'],
  ])('gives way to a history that %s brings to a fresh profile', async (call, file, input) => {
    const { settings } = JSON.parse(readFileSync(fixture('export-1.json'), 'utf8'))
    for (const changes of [{}, { firstRun: SKIPPED_FIRST_RUN }]) {
      const app = startOnFolder()
      await app.value('settings.change', changes)
      unwrap(await app.withFile(fixture(file), call, input))
      expect(await app.value('today.read')).toMatchObject({ isFirstRun: false })
      expect(await app.value('settings.read')).toMatchObject({
        games: ['riichi', 'jokers', 'flowers'],
        jokers: EVERY_JOKER,
        ...settings,
      })
    }
  })

  test('stands after an import that brings no history', async () => {
    const app = startOnFolder()
    await app.value('settings.change', { firstRun: SKIPPED_FIRST_RUN })
    const file = join(tempTree(), 'export.json')
    unwrap(await app.withFile(file, 'data.export', 'json'))
    writeFileSync(
      file,
      JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), settings: { theme: 'dark' } }),
    )
    unwrap(await app.withFile(file, 'data.import'))
    expect(await app.value('settings.read')).toMatchObject({ theme: 'dark', games: [] })
  })
})

describe('new questions', () => {
  test.each([
    [[], []],
    [
      ['riichi'],
      [
        'outlook',
        'points',
        'yaku',
        'fu',
        'score',
        'settle',
        'needs',
        'defence',
        'push-fold',
        'riichi',
        'call',
      ],
    ],
    [['jokers'], ['joker-waits', 'joker-discard', 'joker-strength']],
    [['flowers'], ['flowers']],
  ])('a player of %j meets the drills of every game, and %j', async (games, own) => {
    // Five subjects take turns, and the largest has six drills.
    expect(kindsIn(await ordersFor({ games, dailyGoal: 30 }))).toEqual([...PLAIN, ...own].sort())
  })

  test('a hand of Play-out belongs to jokers only if it holds one', () => {
    const plays = { games: [], rules: {}, hands: null }
    expect([[], ['jokers']].map((themes) => belongsTo(plays, 'play-out', 'riichi', themes))).toEqual([
      true,
      false,
    ])
  })

  test('a beginner meets a game’s drill after its lesson', async () => {
    const beginner = { games: ['riichi'], experience: 'new' }
    expect(kindsIn(await ordersFor(beginner))).toEqual(PLAIN)
    expect(kindsIn(await ordersFor({ ...beginner, lessonsDone: ['han'] }))).toEqual([...PLAIN, 'yaku'])
  })

  test('subjects share evenly, and skipping Discards in the first release skipped Defence and Decisions too', async () => {
    const subjectsIn = async (settings) => (await ordersFor(settings)).map(({ kind }) => specOf(kind).subject)
    const skippedSubjects = ['discards']
    expect(await subjectsIn({ skippedSubjects })).toEqual(Array(10).fill(['waits', 'scoring']).flat())
    expect(await subjectsIn({ skippedSubjects, subjects: { defence: true } })).toContain('defence')
  })

  test('with no subject there is no session', async () => {
    const { value, call } = startBackend()
    await value('settings.change', { skippedSubjects: ['discards', 'waits', 'scoring'] })
    expect(await value('today.read')).toMatchObject({ reviews: 0, fresh: 0, subjects: [] })
    expect(await call('session.start', TODAY)).toMatchObject({ error: { code: 'bad-request' } })
  })

  test('a session follows a change of games', async () => {
    const { value } = await playerWho({ games: ['flowers'] }, { subjects: { discards: false, waits: false } })
    const { id: sessionId } = await value('session.start', TODAY)
    expect(await value('session.next', { sessionId })).toMatchObject({ kind: 'flowers' })
    await value('settings.change', {
      games: ['riichi'],
      subjects: { discards: false, waits: false, scoring: false },
    })
    expect(await value('session.next', { sessionId })).toMatchObject({ kind: 'defence' })
  })

  test('every third is on a weak theme, and is recorded as aimed at it', async () => {
    const { value, play, database } = await playerWho({}, { dailyGoal: 12, subjects: { discards: false } })
    await play(drillPlan('waits', 6, { level: 1, theme: 'two-sided', seed: 1 }), wrong)
    const { focus, subjects } = await value('today.read')
    expect(focus).toEqual({ kind: 'waits', theme: 'two-sided' })
    expect(subjects).toMatchObject([{ next: focus }])

    const attempts = await play(TODAY, right)
    const aimOf = database.prepare(
      'SELECT theme FROM attempts JOIN sessions ON sessions.id = session_id WHERE attempts.id = ?',
    )
    expect(attempts.map(({ id }) => aimOf.get(id).theme)).toEqual([
      null,
      'two-sided',
      null,
      null,
      'two-sided',
      null,
    ])
    expect(attempts[1].themes).toContain('two-sided')
  })
})

describe('reviews', () => {
  test('come first, and each answer is recorded in its own mode', async () => {
    const { value, play, clock } = await playerWho({}, { dailyGoal: 8 })
    await play(drillPlan('shanten', 1), wrong)
    await play(drillPlan('waits', 1), wrong)
    clock.now += DAY_MS
    expect(await value('today.read')).toMatchObject({ reviews: 2, fresh: 6, answered: 0 })
    const attempts = await play(TODAY, right)
    expect(attempts.map(({ mode }) => mode)).toEqual(['review', 'review', ...Array(6).fill('practice')])
    expect(await value('today.read')).toMatchObject({ reviews: 0, fresh: 10, answered: 8 })
  })

  test('of another game stay in Review, and take no room under the cap', async () => {
    const { value, play, clock } = await playerWho({ games: ['jokers'] }, { reviewsADay: 1 })
    await play(drillPlan('shanten', 1), wrong)
    await play(drillPlan('points', 6), wrong)
    clock.now += DAY_MS
    expect(await value('today.read')).toMatchObject({ reviews: 1, focus: null })
    const firstOf = async (plan) =>
      value('session.next', { sessionId: (await value('session.start', plan)).id })
    expect(await firstOf(TODAY)).toMatchObject({ kind: 'shanten' })
    expect(await firstOf({ source: 'review' })).toMatchObject({ kind: 'points' })
  })
})

describe('the screen', () => {
  test('days in a row outlast today until it is over, and the week begins on Monday', async () => {
    const { value, play, clock } = startBackend()
    // From Tuesday to Friday, with nothing on Wednesday.
    for (const days of [0, 2, 1]) {
      clock.now += days * DAY_MS
      await play(drillPlan('points', 2), right)
    }
    const { week, daysInARow } = await value('today.read')
    expect([week.map(({ answers }) => answers), daysInARow]).toEqual([[0, 2, 0, 2, 2, 0, 0], 2])
    for (const left of [2, 0]) {
      clock.now += DAY_MS
      expect(await value('today.read')).toMatchObject({ daysInARow: left })
    }
  })

  test('a beginner is led to the first lesson, until it is done', async () => {
    const { value } = await playerWho({ experience: 'new' })
    expect(await value('today.read')).toMatchObject({ firstLesson: LESSON_IDS[0] })
    await value('settings.change', { lessonsDone: [LESSON_IDS[0]] })
    expect(await value('today.read')).toMatchObject({ firstLesson: null })
  })

  test('a subject’s next step is of the player’s own games', async () => {
    const { value } = await playerWho({ games: ['flowers'], experience: 'long' })
    const steps = async () => (await value('today.read')).subjects.map(({ next }) => next)
    expect(await steps()).toEqual([{ lesson: 'discards' }, { lesson: 'many-sided' }, { lesson: 'flowers' }])
    await value('settings.change', { lessonsDone: ['many-sided', 'flowers'] })
    expect((await steps()).slice(1)).toEqual([{ kind: 'waits' }, { kind: 'flowers' }])
  })
})

test.each([
  [['riichi'], 3],
  [['jokers'], 5],
])('for a strong player of %s, Auto asks level %i of Play-out', async (games, level) => {
  const { value, storage } = startBackend()
  await value('settings.change', { games })
  storage.totals.saveSkill('play-out', { ...storage.totals.skill('play-out'), rating: 2500 })
  const { id } = await value('session.start', drillPlan('play-out', 5, { level: 'auto' }))
  expect(await value('session.next', { sessionId: id })).toMatchObject({ level })
})
