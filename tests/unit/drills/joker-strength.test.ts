import { describe, expect, test } from 'vitest'
import { gradeAnswer } from '@main/drills'
import { tilesOfJoker } from '@main/engine/jokers/tiles-of-joker'
import { answerRequest } from '@main/requests'
import { LEVELS } from '@shared/drills/spec'
import { jokerById } from '@shared/mahjong/jokers'
import { resolveRules } from '@shared/mahjong/rules'
import { kindOf } from '@shared/mahjong/tiles'
import { expectTrickToFail, samplesByLevel } from '../../oracle/tricks'
import { describedOf, graded, questionsOf } from '../support/questions'

const verdictOf = (body, joker) => graded('joker-strength', body, { joker }).verdict

test('the widest is best, a narrower one a mistake, and one that is not ready a blunder', () => {
  const body = { hand: '11m6s', jokers: ['circles', '147', 'bamboo'] }
  expect(body.jokers.map((joker) => verdictOf(body, joker))).toEqual(['blunder', 'mistake', 'best'])
})

test('every tie is best', () => {
  const body = { hand: '11z5s', jokers: ['147', '369', 'dragons'] }
  expect(body.jokers.map((joker) => verdictOf(body, joker))).toEqual(['best', 'best', 'blunder'])
})

test('a joker that is not on offer is no answer', () => {
  const body = { hand: '11m6s', jokers: ['circles', '147'], rules: resolveRules() }
  expect(gradeAnswer({ kind: 'joker-strength', body }, { joker: 'any' })).toMatchObject({
    error: { code: 'bad-answer' },
  })
})

test.each(LEVELS)('at level %i the answers are the widest by `analyze`, and lie in any place', (level) => {
  const places = new Set()
  for (const { body } of questionsOf('joker-strength', level, 30)) {
    const { jokers, ...position } = body
    const widths = jokers.map((id) => {
      const { shanten, left } = answerRequest({ op: 'analyze', ...position, hand: `${body.hand}{${id}}` })
      return shanten === 0 ? left : 0
    })
    const widest = jokers.filter((_, index) => widths[index] === Math.max(...widths))
    expect(new Set(jokers).size).toBe(level < 3 ? 2 : 3)
    expect(widest.length).toBeLessThan(jokers.length)
    expect(describedOf('joker-strength', body).solution.jokers).toEqual(widest.map((id) => `{${id}}`))
    places.add(jokers.indexOf(widest[0]))
  }
  expect(places.size).toBe(level < 3 ? 2 : 3)
})

describe('tricks', () => {
  const samples = samplesByLevel('joker-strength', 200)
  const everyQuestion = samples.flat()

  test('a fixed ranking', () => {
    // A question is left out of the record that ranks its own jokers, or the ranking would know its answer.
    const record = (joker, problem) => {
      const others = everyQuestion.filter((other) => other !== problem && other.body.jokers.includes(joker))
      const gains = others.map(({ offers }) => Number(offers[0].joker === joker) - 1 / offers.length)
      return gains.reduce((sum, gain) => sum + gain, 0) / (gains.length + 1)
    }
    const byRecord = (problem) =>
      problem.offers.map(({ joker, best }) => ({ right: best, appeal: record(joker, problem) }))
    expectTrickToFail(byRecord, samples)
  })

  test('the joker that matches the most tiles in the hand', () => {
    const byLikeness = ({ position, offers }) =>
      offers.map(({ joker, best }) => {
        const { tiles } = position.hand
        const kinds = tilesOfJoker(jokerById(joker), position)
        const matches = kinds ? tiles.filter((tile) => kinds.includes(kindOf(tile))).length : tiles.length / 2
        return { right: best, appeal: matches }
      })
    expectTrickToFail(byLikeness, samples)
  })
})
