import { describe, expect, test } from 'vitest'
import { DRILL_KINDS } from '@shared/drills'
import { moreLike } from '@shared/drills/more-like'
import { drillPlan, startBackend } from '../support/backend'
import { graded } from '../support/questions'

const morePlan = (attempt) => ({ source: 'more', ...moreLike(attempt) })

// Speed or value takes the same path, and seconds longer.
test.each(DRILL_KINDS.filter((kind) => kind !== 'outlook'))(
  'a miss in %s leads to five new questions on its theme',
  async (kind) => {
    const { value, answer, play } = startBackend()
    const { id: sessionId } = await value('session.start', drillPlan(kind, 1, { seed: 1 }))
    const missed = await answer(await value('session.next', { sessionId }), false)
    const plan = morePlan(missed)
    const more = await play(plan, () => true)

    expect(plan.kind).toBe(kind === 'play-out' ? 'discard' : kind)
    expect(new Set(more.map(({ body }) => JSON.stringify(body))).size).toBe(5)
    for (const attempt of more) {
      expect(attempt).toMatchObject({ kind: plan.kind, mode: 'practice' })
      expect(attempt.themes).toContain(plan.theme)
    }
  },
)

test('the session waits through any number of detours, and ends with a new session', async () => {
  const { call, value, answer, play } = startBackend()
  const { id: sessionId } = await value('session.start', drillPlan('shanten', 2))
  const first = await value('session.next', { sessionId })
  const plan = morePlan(await answer(first, false))
  const second = await value('session.next', { sessionId, after: first.id })
  await play(plan, () => true)
  await play(plan, () => false)

  expect(await value('session.next', { sessionId, after: first.id })).toEqual(second)
  expect(await answer(second, true)).toMatchObject({ verdict: 'best' })
  await value('session.start', drillPlan('shanten', 2))
  expect(await call('session.course', sessionId)).toMatchObject({ error: { code: 'not-found' } })
})

describe('the theme', () => {
  const payment = { han: 3, fu: 30, dealer: true, tsumo: false, honba: 1 }
  const afterPaying = (typed) =>
    moreLike({
      body: {},
      kind: 'points',
      level: 4,
      themes: ['on-a-discard', 'dealer', 'honba'],
      explanation: graded('points', payment, { payment: typed }).explanation,
    })

  test('is that of the slip, or else the most telling one', () => {
    expect(afterPaying('4200')).toEqual({ kind: 'points', level: 4, theme: 'dealer', variant: 'riichi' })
    expect(afterPaying('6100').theme).toBe('honba')
  })

  test('is none that the drill no longer asks', () => {
    expect(
      moreLike({ kind: 'waits', level: 1, themes: ['gone'], body: {}, explanation: {} }).theme,
    ).toBeUndefined()
  })
})
