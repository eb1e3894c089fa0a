import { expect, test } from 'vitest'
import { discardTable } from '@main/engine/analyse'
import { condense } from '@main/engine/outlook/condense'
import { explore } from '@main/engine/outlook/explore'
import { solve } from '@main/engine/outlook/solve'
import { countUnseen } from '@main/engine/position'
import { randomOf, randomPosition } from '../../../oracle/random-hands'

test('a condensed graph is smaller, and has the same figures to the last bit', () => {
  const random = randomOf(3)
  const nodes = { whole: 0, condensed: 0 }
  for (let round = 0; round < 24; round++) {
    const called = round % 4 === 3 ? 1 : 0
    const position = randomPosition(random, { size: 14 - 3 * called, called, changes: 1 + (round % 3) })
    const pieces = discardTable(position).map(({ piece }) => piece)
    const whole = explore(position, pieces, 1)
    const condensed = condense(whole)
    expect(solve(condensed, countUnseen(position), 9)).toEqual(solve(whole, countUnseen(position), 9))
    nodes.whole += whole.choosing.count
    nodes.condensed += condensed.choosing.count
  }
  expect(nodes.condensed).toBeLessThan(nodes.whole / 2)
})
