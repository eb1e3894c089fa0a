import { describe, expect, it } from 'vitest'
import { resolveRules } from '@shared/mahjong/rules'
import { expectTrickToFail, mostIsolatedTile, scoreTrick } from '../../oracle/tricks'
import { problemOf } from '../support/questions'

const asListed = (answers) => answers
const listOf = (right, appeals) => appeals.map((appeal, at) => ({ right: at === right, appeal }))

/** At each level, 100 questions of four answers, of which the trick gets so many right. */
const samplesScoring = (...scores) =>
  scores.map((score) => Array.from({ length: 100 }, (_, at) => listOf(at < score ? 0 : 1, [1, 0, 0, 0])))

describe('the score of a trick', () => {
  it('shares a tie, and stands beside a random pick', () => {
    const sample = [listOf(0, [1, 1, 0, 0]), listOf(1, [1, 0])]
    expect(scoreTrick(asListed, sample)).toEqual({ score: 0.25, chance: 0.375, count: 2 })
  })

  it('meets the bar when it falls to near chance', () => {
    expectTrickToFail(asListed, samplesScoring(80, 60, 38, 25, 28))
  })

  it.each([
    ['passes level 3', [80, 60, 41, 30, 25]],
    ['rises at level 5', [80, 60, 30, 15, 35]],
    ['opposite helps at level 4', [80, 60, 30, 5, 10]],
    ['does not fall', [25, 25, 25, 25, 25]],
  ])('misses the bar: %s', (fault, scores) => {
    expect(() => expectTrickToFail(asListed, samplesScoring(...scores))).toThrow(fault)
  })

  it('finds the most isolated tile among the discards that keep the shanten', () => {
    // 3s, 6s and 1z each leave it ready, and 1z leaves the widest wait.
    const problem = problemOf('discard', { hand: '123789m456p3456s1z', rules: resolveRules() })
    expect(scoreTrick(mostIsolatedTile('discard'), [problem])).toEqual({ score: 1, chance: 1 / 3, count: 1 })
  })
})
