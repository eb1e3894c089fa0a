import { describe, test } from 'vitest'
import { expectAgreement } from '../../oracle/agreement'
import { randomOf, randomPosition } from '../../oracle/random-hands'

describe('hands without jokers agree with a plain search', () => {
  test.each([
    { size: 1, called: 4, changes: 1, hands: 30 },
    { size: 2, called: 4, changes: 1, hands: 30 },
    { size: 4, called: 3, changes: 2, hands: 100 },
    { size: 5, called: 0, changes: 4, hands: 30 },
    { size: 7, called: 2, changes: 2, hands: 60 },
    { size: 8, called: 1, changes: 2, hands: 20 },
    { size: 10, called: 1, changes: 2, hands: 40 },
    { size: 13, called: 0, changes: 1, hands: 100 },
    { size: 13, called: 0, changes: 4, hands: 10 },
    { size: 14, called: 0, changes: 1, hands: 12 },
  ])('$size tiles, $called sets, $changes changed', ({ hands, ...shape }) => {
    const random = randomOf(10 * shape.size + shape.changes)
    for (let round = 0; round < hands; round++) expectAgreement(randomPosition(random, shape))
  })
})
