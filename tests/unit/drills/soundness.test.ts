import { describe, expect, test } from 'vitest'
import { drillOf, varyQuestion } from '@main/drills'
import { checkQuestion } from '@main/drills/ready-made'
import { LEVELS } from '@shared/drills/spec'
import { resolveRules } from '@shared/mahjong/rules'
import { unwrap } from '@shared/result'
import { discardsBeatingTheAnswer } from '../../oracle/beaten-answers'
import { startBackend } from '../support/backend'
import { graded, problemOf, questionsOf } from '../support/questions'

const rules = resolveRules()
const isFair = (body) => drillOf('discard').isFair(problemOf('discard', { ...body, rules }))
const verdictOf = (body, discard) => graded('discard', body, { discard }).verdict

describe.each([
  [
    { hand: '12234789p[444m][456s]', seen: '5p' },
    '1p',
    { lead: 'win', widest: { key: '2p', noWin: 'yaku' } },
  ],
  [{ hand: '14458m444899p227s' }, '1m', { widest: { key: '4p' } }],
  [{ hand: '0699m344688p1123s' }, '1s', { own: { key: '1s' } }],
  [
    { hand: '567m223457799p34s' },
    '9p',
    { lead: 'expectedPoints', gains: [{ id: 'tanyao' }, { on: 'growth' }] },
  ],
])('%o, where %s beats the widest discard', (body, discard, sound) => {
  test('is not asked', () => expect(isFair(body)).toBe(false))

  test('counts it as right when stored or pasted, and the widest too', () => {
    const { verdict, cost, explanation } = graded('discard', body, { discard })
    expect([verdict, cost, explanation.chosen.best]).toEqual(['best', 0, false])
    expect(explanation.sound).toMatchObject(sound)
    expect(verdictOf(body, explanation.best.key)).toBe('best')
  })
})

test('a hand is not asked where one of its widest discards can never win', () =>
  expect(isFair({ hand: '12234789p[444m][456s]' })).toBe(false))

test('a hand with a horse is judged at its own seat', () => {
  const isFairAt = (seat) =>
    drillOf('joker-discard').isFair(
      problemOf('joker-discard', { hand: '79m123p23788889s{horse}', seat, rules }),
    )
  expect(['W', 'S'].map(isFairAt)).toEqual([true, false])
})

test('a narrower discard that is no better stays wrong', () =>
  expect(graded('discard', { hand: '23567m3446p579s33z' }, { discard: '4p' })).toSatisfy(
    ({ verdict, explanation }) => verdict !== 'best' && !explanation.sound,
  ))

test('a hand too far out for the outlook is graded by the count', () =>
  expect(verdictOf({ hand: '23m1469p258s12345z' }, '2m')).not.toBe('best'))

test('a sound turn of Play-out is right, and the hand goes on from it', () => {
  const turn = { hand: '0699m344688p1123s', drawn: '1s', turn: 5, secret: { wall: '7m5p' } }
  expect(graded('play-out', turn, { discard: '1s' })).toMatchObject({
    verdict: 'best',
    explanation: { sound: { own: { key: '1s' } }, ending: null },
  })
})

test('a sound answer is not queued for Review, and a wrong one is', async () => {
  const { value, play, clock } = startBackend()
  for (const [hand, discard] of [
    ['0699m344688p1123s', '1s'],
    ['23567m3446p579s33z', '4p'],
  ]) {
    const questions = [{ kind: 'discard', level: 1, body: { hand, rules } }]
    const { id: sessionId } = await value('session.start', { source: 'list', title: 'Pasted', questions })
    const { id } = await value('session.next', { sessionId })
    await value('session.answer', { questionId: id, answer: { discard }, durationMs: 1 })
  }
  clock.now += 24 * 3600 * 1000
  const reviewed = await play({ source: 'review' }, () => true)
  expect(reviewed.map(({ body }) => body.hand)).toEqual(['23567m3446p579s33z'])
})

describe.each(LEVELS)('at level %i, no discard beats the answer', (level) => {
  test('of a Best discard question, or of its variant', () => {
    for (const [seed, question] of questionsOf('discard', level, 3).entries())
      for (const { body } of [question, unwrap(varyQuestion(question, seed))])
        expect(discardsBeatingTheAnswer(body), body.hand).toEqual([])
  })

  test('of a Joker discard question, or of its variant', () => {
    const jokers = { ids: ['any', 'circles', '147', 'dragons'], gold: false }
    for (const [seed, question] of questionsOf('joker-discard', level, 1, { jokers }).entries())
      for (const { body } of [question, unwrap(varyQuestion(question, seed))])
        expect(discardsBeatingTheAnswer(body), body.hand).toEqual([])
  })
})

test('an unfair question from before comes back as a fair variant, or as it is', () => {
  const body = { hand: '0699m344688p1123s', rules }
  const question = unwrap(checkQuestion({ kind: 'discard', level: 1, body }))
  expect(discardsBeatingTheAnswer(body)).toContain('1s')
  for (const seed of [0, 1, 2]) {
    const variant = unwrap(varyQuestion(question, seed))
    expect(variant === question || !discardsBeatingTheAnswer(variant.body).length).toBe(true)
  }
})
