import { expect, test } from 'vitest'
import { varyQuestion } from '@main/drills'
import { graded, questionsOf } from '../support/questions'

const win = (han, fu, more = {}) => ({ han, fu, dealer: false, tsumo: false, honba: 0, ...more })

test.each([
  [win(3, 30), '3,900', 'best', null],
  [win(3, 30, { tsumo: true }), '2000-1000', 'best', null],
  [win(3, 30), '5800', 'mistake', { type: 'other-seat' }],
  [win(3, 30, { tsumo: true }), '2000 all', 'mistake', { type: 'other-seat' }],
  [win(3, 30), '1000/2000', 'mistake', { type: 'other-win' }],
  [win(3, 30), '2000', 'mistake', { type: 'han', han: 2 }],
  [win(3, 30), '5200', 'mistake', { type: 'fu', fu: 40 }],
  [win(4, 40), '10300', 'mistake', { type: 'no-limit' }],
  [win(3, 30), '4400', 'mistake', null],
  [win(3, 30), '3840', 'close', { type: 'rounding' }],
  [win(3, 30), '3800', 'close', { type: 'rounding' }],
  [win(3, 30, { honba: 2 }), '3900', 'close', { type: 'no-honba' }],
  [win(3, 30, { tsumo: true, honba: 1 }), '1300/2300', 'close', { type: 'honba-each' }],
  [win(3, 30, { tsumo: true, dealer: true }), '6000', 'close', { type: 'total' }],
  [win(4, 30), '8000', 'close', { type: 'kiriage' }],
  [win(4, 30, { rules: { preset: 'm-league' } }), '8000', 'best', null],
  [win(4, 30, { rules: { preset: 'm-league' } }), '7700', 'close', { type: 'kiriage' }],
])('%j answered %s is %s', (question, payment, verdict, slip) => {
  const result = graded('points', question, { payment })
  expect([result.verdict, result.explanation.slip]).toEqual([verdict, slip])
})

test.each(['tenhou', 'm-league'])(
  'under %s, every question comes back as another cell of the table',
  (preset) => {
    const questions = [1, 2, 3, 4, 5].flatMap((level) =>
      questionsOf('points', level, 60, { rules: { preset } }),
    )
    const cellOf = ({ body: { han, fu } }) => [han, fu].join()
    expect(
      questions.filter((question) => cellOf(varyQuestion(question, 1).value) === cellOf(question)),
    ).toEqual([])
  },
)
