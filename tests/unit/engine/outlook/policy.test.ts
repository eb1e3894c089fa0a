import { describe, expect, test } from 'vitest'
import { simulate } from '../../../oracle/outlook'
import { randomOf } from '../../../oracle/random-hands'
import { AIMS, positionFor, rowOf } from './study'

describe("play by the engine's choices against shuffled walls agrees", () => {
  test.each([
    ['123m12399p57s1122z', '9p', 1, 0],
    ['123m12399p57s1122z', '9p', 1, 1],
    ['23067m3446p579s11z', '9s', 2, 0],
    ['23067m3446p579s11z', '9s', 2, 1],
    ['2468m35p2488s1z[777z]', '1z', 2, 1],
    ['2356m39p57s11z479s{147}', '9p', 2, 0],
  ])('on %s after %s, %i-shanten, with %i exchanges', (hand, key, shanten, exchanges) => {
    const request = { hand, dora: '3p', draws: 12, exchanges }
    const row = rowOf(key, request)
    expect(row.shanten).toBe(shanten)
    for (const aim of AIMS.filter((each) => row[each] !== null)) {
      const { mean, error } = simulate(positionFor(request), row.piece, aim, 15_000, randomOf(shanten))
      expect(error).toBeLessThan(0.04 * mean)
      expect(Math.abs(row[aim] - mean), aim).toBeLessThan(3 * error)
    }
  })
})
