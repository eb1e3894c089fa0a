import { expect, test } from 'vitest'
import { worstFirst } from '@shared/drills/help'

test('the verdict ranks answers, and the cost only those that share it', () => {
  const ranked = [
    { verdict: 'blunder', cost: 0.1 },
    { verdict: 'mistake', cost: 0.3 },
    { verdict: 'mistake', cost: 0.2 },
    { verdict: 'mistake', cost: 0, help: 'shown' },
    { verdict: 'close', cost: 0.5 },
    { verdict: 'best', cost: 0, help: 'hint' },
    { verdict: 'best', cost: 0 },
  ]
  expect(ranked.toReversed().sort(worstFirst)).toEqual(ranked)
})
