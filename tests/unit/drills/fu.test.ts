import { describe, expect, test } from 'vitest'
import { LEVELS } from '@shared/drills/spec'
import { isOpen } from '@shared/mahjong/hand'
import { commonNumber, expectTrickToFail, samplesByLevel } from '../../oracle/tricks'
import { graded, questionsOf, solutionOf } from '../support/questions'

const win = (hand, tile, more = {}) => ({
  hand,
  win: tile,
  tsumo: false,
  seat: 'E',
  round: 'E',
  flags: ['riichi'],
  ...more,
})

test.each(LEVELS)('level %i has no limit hand, and gives the groups only at the first two', (level) => {
  for (const { body } of questionsOf('fu', level, 40)) {
    const answer = solutionOf('fu', body)
    const { score } = graded('fu', body, answer).explanation
    expect(score.payout.limit).toBeNull()
    expect('groups' in body).toBe(level <= 2)
    if (body.groups) expect(answer.parts.reduce((sum, part) => sum + Number(part), 20)).toBe(score.fu.raw)
  }
})

test('each wrong part is named, and an empty one is 0', () => {
  const groups = { tiles: ['999m', '456p', '123s', '77z', '(2222p)'], winning: 2 }
  const question = win('999m456p12s77z(2222p)', '3s', { groups })
  const count = (parts, fu) => graded('fu', question, { parts, fu })
  expect(count(['8', '', '0', '2', '16', '2', '10'], '60').verdict).toBe('best')
  expect(count(['8', '', '2', '2', '16', '', '10'], '60')).toMatchObject({
    verdict: 'close',
    explanation: {
      wrongParts: [
        { part: 2, given: 2, fu: 0 },
        { part: 'wait', given: 0, fu: 2 },
      ],
    },
  })
  expect(count(['8', '', '', '2', '8', '2', '10'], '50').verdict).toBe('mistake')
})

test.each([
  ['58', 'rounding'],
  ['50', 'rounded-down'],
  ['38', 'no-base'],
  ['40', 'no-base'],
  ['70', 'sum'],
])('right parts with a total of %s get advice on the total: %s', (fu, type) => {
  const groups = { tiles: ['999m', '456p', '123s', '77z', '(2222p)'], winning: 2 }
  const parts = ['8', '', '', '2', '16', '2', '10']
  const { explanation } = graded('fu', win('999m456p12s77z(2222p)', '3s', { groups }), { parts, fu })
  expect([explanation.wrongParts, explanation.slip]).toEqual([[], { type }])
})

test.each([
  ['seven-pairs', win('1133m5577p2299s1z', '1z'), 25, 30],
  ['pinfu-self-draw', win('123m456p789s2355s', '4s', { tsumo: true }), 20, 30],
  ['open-minimum', win('234m456p2355s[678s]', '4s', { flags: [] }), 30, 20],
  ['discard-triplet', win('222m456p234s5599s', '9s'), 40, 50],
  ['double-wind-pair', win('999m456p234s78s11z', '9s'), 50, 40],
  ['not-doubled', win('999m111p234s78s55p', '9s'), 50, 40],
  ['not-closed-discard', win('234m456p2355s[777z]', '4s', { flags: [] }), 30, 40],
  ['other-reading', win('12345m456p789s55s', '3m'), 30, 40],
])('the slip %s is recognised', (type, question, right, wrong) => {
  expect(graded('fu', question, { fu: `${right}` }).verdict).toBe('best')
  expect(graded('fu', question, { fu: `${wrong}` })).toMatchObject({
    verdict: 'mistake',
    explanation: { slip: { type } },
  })
})

describe('tricks', () => {
  const samples = samplesByLevel('fu', 300)
  const totals = samples.map((sample) => sample.map(({ score }) => score.fu.rounded))

  test('the commonest number', () => expectTrickToFail(commonNumber(0, 6), totals))
  test('the second commonest number', () => expectTrickToFail(commonNumber(1, 6), totals))

  test('40 for a closed hand won on a discard, and otherwise 30', () => {
    const byHowItWasWon = ({ winning, score }, sample) => {
      const guess = winning.tsumo || isOpen(winning.position.hand) ? 30 : 40
      const field = sample === samples.at(-1) ? [30, 40, 50, 60, 70, 80] : [20, 25, 30, 40, 50, 60]
      return field.map((fu) => ({ right: fu === score.fu.rounded, appeal: Number(fu === guess) }))
    }
    expectTrickToFail(byHowItWasWon, samples)
  })
})
