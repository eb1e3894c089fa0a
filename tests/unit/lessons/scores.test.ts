import { expect } from 'vitest'
import { claims } from './support'

const smallestIn = ([{ explanation }]) => explanation.method.smallest

claims('settling', {
  'A self-draw with honba and sticks'([{ explanation }]) {
    expect(explanation.parts).toMatchObject({ honba: [-200, 600, -200, -200], sticks: [0, 2000, 0, 0] })
  },
  'A draw with one player ready'([{ explanation }]) {
    expect(explanation).toMatchObject({ changes: [-1000, -1000, 3000, -1000], next: { dealer: 1, honba: 1 } })
  },
  'The last round, and the results'([{ explanation }]) {
    expect(explanation.results.map(({ oka }) => oka)).toEqual([0, 20_000, 0, 0])
  },
})

claims('what-you-need', {
  'A win on anyone’s discard': (needs) =>
    expect(smallestIn(needs).moves).toBe(smallestIn(needs).payout.points),
  'The same gap, with a direct hit': (needs) =>
    expect(smallestIn(needs).moves).toBe(2 * smallestIn(needs).payout.points),
  'The same gap, by self-draw'(needs) {
    const { moves, payout } = smallestIn(needs)
    expect(moves).toBe(payout.points + payout.payments.nonDealer)
    expect(moves / payout.points).toBeCloseTo(1.25, 1)
  },
  'A direct hit with a stick and a honba'([{ explanation }]) {
    expect(explanation.method).toMatchObject({ sticks: 1000, honba: 600 })
  },
})
