import { expect, test } from 'vitest'
import { mostPlayed, periodsOf } from '@renderer/views/progress/trends'

test('the most played drills are those with the most first tries, on however few days', () => {
  const ratings = [
    { day: 1, kind: 'discard', rating: 900, firstTries: 1 },
    { day: 2, kind: 'discard', rating: 910, firstTries: 1 },
    { day: 2, kind: 'fu', rating: 950, firstTries: 3 },
  ]
  expect(mostPlayed(ratings).map(({ kind }) => kind)).toEqual(['fu', 'discard'])
})

test.each([
  [30, 30],
  [91, 13],
  [364, 52],
])('a chart of %i days spans them all in %i points', (days, points) => {
  const periods = periodsOf({ fromDay: 1001 - days, toDay: 1000, firstDay: 1 })
  expect([periods.length, periods[0].from, periods.at(-1).to]).toEqual([points, 1001 - days, 1000])
})

test('a chart starts on the day that the player began, and a short history goes by days', () => {
  expect(periodsOf({ fromDay: 637, toDay: 1000, firstDay: 997 })).toEqual(
    [997, 998, 999, 1000].map((day) => ({ from: day, to: day })),
  )
})
