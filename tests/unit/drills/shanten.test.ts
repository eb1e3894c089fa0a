import { describe, expect, test } from 'vitest'
import { prospectOf } from '@main/engine/analyse'
import { commonNumber, expectTrickToFail, samplesByLevel } from '../../oracle/tricks'
import { graded } from '../support/questions'

test.each([
  [1, 'best'],
  [0, 'mistake'],
  [3, 'blunder'],
])('%i for a 1-shanten hand is %s', (shanten, verdict) => {
  expect(graded('shanten', { hand: '123456m2378p11s5z' }, { shanten }).verdict).toBe(verdict)
})

test.each([
  ['123456789m1111p', true],
  ['123456789m1p[111p]', true],
  ['123456789m1112p', false],
  ['111123456m23p11z', false],
])('%s wants a fifth copy: %s', (hand, wants) => {
  expect(graded('shanten', { hand }, { shanten: 0 }).explanation.wantsFifthCopy).toBe(wants)
})

describe('tricks', () => {
  const answers = samplesByLevel('shanten', 300).map((sample) =>
    sample.map(({ position }) => prospectOf(position).shanten),
  )

  test('the commonest number', () => expectTrickToFail(commonNumber(0, 5), answers))
  test('the second commonest number', () => expectTrickToFail(commonNumber(1, 5), answers))
})
