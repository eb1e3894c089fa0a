import { expect, test, vi } from 'vitest'
import { describeDrill } from '@main/drills'
import { fail } from '@shared/result'
import { say } from '@shared/text'
import { drillPlan, inThisThread, startBackend } from '../support/backend'
import { solutionOf } from '../support/questions'
import { wrongAnswer } from '../support/wrong-answers'

async function firstQuestion(backend, plan = drillPlan('discard', 3)) {
  const { id: sessionId } = await backend.value('session.start', plan)
  const asked = await backend.value('session.next', { sessionId })
  const send = (answer) => backend.call('session.answer', { questionId: asked.id, answer, durationMs: 900 })
  return { sessionId, asked, send, right: solutionOf(asked.kind, asked.body) }
}

test('a question comes without its solution or its themes', async () => {
  const { asked } = await firstQuestion(startBackend())
  expect(asked).not.toHaveProperty('themes')
  expect(Object.keys(asked.body)).toEqual(['hand', 'rules'])
})

test('a seeded session begins with the command’s question, whatever the settings', async () => {
  const backend = startBackend()
  await backend.value('settings.change', { rules: { preset: 'ema-2016' } })
  const { asked } = await firstQuestion(backend, drillPlan('points', 3, { seed: 5 }))
  expect(asked.body).toEqual(describeDrill({ kind: 'points', level: 2, seed: 5 }).value.question)
})

test('only the first answer counts, even when two arrive together', async () => {
  const backend = startBackend()
  const { asked, send, right } = await firstQuestion(backend)
  const wrong = wrongAnswer(asked)
  const results = [...(await Promise.all([send(wrong), send(right)])), await send(right)]
  expect(results.map(({ value }) => value.answer)).toEqual([wrong, wrong, wrong])
  expect(backend.storage.attempts.find(asked.id).answer).toEqual(wrong)
})

test('an answer that cannot be read is not an attempt', async () => {
  const backend = startBackend()
  const { asked, send, right } = await firstQuestion(backend, drillPlan('points', 1))
  expect((await send({ payment: 'lots' })).error.code).toBe('bad-answer')
  expect(backend.storage.attempts.find(asked.id)).toBeUndefined()
  expect((await send(right)).value.verdict).toBe('best')
})

test('asking twice for the next question skips none', async () => {
  const backend = startBackend()
  const { sessionId, asked } = await firstQuestion(backend)
  const next = () => backend.value('session.next', { sessionId, after: asked.id })
  const questions = [...(await Promise.all([next(), next()])), await next()]
  expect(new Set(questions.map(({ id }) => id)).size).toBe(1)
  expect(questions[0].id).not.toBe(asked.id)
})

test('a question that could not be made can be asked for again', async () => {
  const run = vi
    .fn(inThisThread.run)
    .mockResolvedValueOnce(fail('worker-failed', 'common.verbatim', { text: 'It died.' }))
  const backend = startBackend({ questions: { run } })
  const { id: sessionId } = await backend.value('session.start', drillPlan('waits', 1))
  expect(say((await backend.call('session.next', { sessionId })).error)).toBe('It died.')
  expect(await backend.value('session.next', { sessionId })).toMatchObject({ kind: 'waits' })
})

test('unknown calls and bad input are refused before any handler runs', async () => {
  const { call } = startBackend()
  for (const [name, input] of [
    ['constructor'],
    ['session.start', { source: 'drill' }],
    ['settings.change', { theme: 'pink' }],
  ])
    expect((await call(name, input)).error.code).toBe('bad-request')
})

test.each([
  ['was being made', false],
  ['had been fetched', true],
])('new rules hold for the next question, though it %s already', async (_, isFetched) => {
  const backend = startBackend()
  const { sessionId, asked, send, right } = await firstQuestion(backend, drillPlan('points', 3))
  const next = (after) => backend.value('session.next', { sessionId, after })
  await send(right)
  if (isFetched) await next(asked.id)
  await backend.value('settings.change', { rules: { preset: 'm-league' } })
  const second = await next(asked.id)
  expect([asked, second].map(({ body }) => body.rules.kiriage)).toEqual([false, true])
  expect(await backend.value('session.course', sessionId)).toMatchObject({ length: { count: 3 } })
})
