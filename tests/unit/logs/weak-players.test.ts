import { expect, test } from 'vitest'
import { reviewOfPlay, WEAK_PLAYERS } from '../../oracle/games/weak'

test.each([
  ['never folds', 12],
  ['always calls', 8],
  ['ignores seen tiles', 40],
])('the costliest habit of a player who %s is that one', (name, rounds) => {
  const { player, habit } = WEAK_PLAYERS[name]
  expect(reviewOfPlay(player, rounds).habits[0]?.habit).toBe(habit)
})
