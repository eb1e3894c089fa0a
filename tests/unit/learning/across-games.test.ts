import { expect, test } from 'vitest'
import { acrossGames } from '@main/learning/across-games'
import { RECENT_GAMES } from '@shared/app/games'

const gameOf = (day, habit, lost, more = {}) => ({
  day,
  seat: 1,
  scores: [30_000, 30_000, 20_000, 20_000],
  cutShort: false,
  tally: {
    rounds: 10,
    wins: 2,
    dealIns: 1,
    riichi: 3,
    calls: 4,
    decisions: 100,
    habits: [{ habit, mistakes: 1, lost }],
  },
  ...more,
})

test('gives the rates by round, and places only for whole games', () => {
  const across = acrossGames([gameOf(2, 'push', 500), gameOf(1, 'pass', 900, { cutShort: true })])
  expect(across).toMatchObject({
    games: 2,
    rounds: 20,
    places: [0, 1, 0, 0],
    rates: { wins: 0.2, dealIns: 0.1, riichi: 0.3, calls: 0.4 },
    habits: [{ habit: 'pass' }, { habit: 'push' }],
    trend: [
      { day: 1, lost: { call: 900, push: 0 } },
      { day: 2, lost: { call: 0, push: 500 } },
    ],
  })
})

test('a mended habit drops out, and many games share the points of the trend', () => {
  const recent = Array.from({ length: RECENT_GAMES }, (_, at) => gameOf(100 - at, 'seen', 100))
  const { habits, trend } = acrossGames([...recent, gameOf(1, 'push', 90_000)])
  expect(habits).toEqual([{ habit: 'seen', mistakes: RECENT_GAMES, lost: 100 * RECENT_GAMES }])
  expect(trend).toHaveLength(11)
  expect(trend[0]).toMatchObject({ games: 1, lost: { push: 90_000 } })
  expect(trend.at(-1)).toMatchObject({ day: 100, games: 3, lost: { discard: 100 } })
})
