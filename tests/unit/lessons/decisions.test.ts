import { expect, test } from 'vitest'
import { answerRequest } from '@main/requests'
import { LESSONS } from '@renderer/lessons'
import { describedOf } from '../support/questions'
import { claims, figuresOf, leftOf, waitsOf } from './support'

const lessonOf = (id) => LESSONS.find((lesson) => lesson.id === id)
const pointsOf = ([{ score }]) => score.payout.points

claims('push-or-fold', {
  'Three hands that face a riichi'(hands) {
    expect(hands.map(waitsOf)).toEqual(['25s', 1, 2])
    expect(leftOf(hands[0])).toBeGreaterThan(4)
  },
})

claims('riichi-or-quiet', {
  'A small hand, won quietly': (win) => expect(pointsOf(win)).toBe(2000),
  'The same hand after riichi': (win) => expect(pointsOf(win)).toBe(3900),
  'A hand that needs no riichi'([{ score }]) {
    expect(score.payout.points).toBeGreaterThanOrEqual(8000)
    expect(score.yaku.map(({ id }) => id)).not.toContain('riichi')
  },
})

claims('call-or-pass', {
  'Kept closed, and won after riichi': (win) => expect(pointsOf(win)).toBe(3900),
  'The same tiles after a call': (win) => expect(pointsOf(win)).toBe(1000),
})

test('the open hands have the yaku that their labels name', () => {
  const [{ props }] = figuresOf(lessonOf('call-or-pass'))
  const wins = props.rows.map((hand) =>
    answerRequest({ op: 'score', hand, win: '2s', tsumo: false, seat: 'S', round: 'E' }),
  )
  expect(wins.map(({ yaku, error }) => error?.code ?? Object.keys(yaku))).toEqual([
    ['chun'],
    ['tanyao'],
    'no-yaku',
  ])
})

test.each([
  ['push-or-fold', 'push', '7s'],
  ['riichi-or-quiet', 'riichi', 'riichi 2s'],
  ['call-or-pass', 'pass', 'pass'],
])('the hand to try in %s follows the lesson’s rule', (id, plan, action) => {
  const { kind, body } = lessonOf(id).exercise
  expect(describedOf(kind, body).solution).toEqual({ plan, actions: expect.arrayContaining([action]) })
})
