import { expect, test } from 'vitest'
import { summarise, tallyPlaywright, tallyVitest } from '../../../scripts/lib/tally.mjs'

const unit = (passed, failed, total) =>
  tallyVitest({ numPassedTests: passed, numFailedTests: failed, numTotalTests: total })

test('both suites are added up', () => {
  const endToEnd = tallyPlaywright({ stats: { expected: 4, unexpected: 2, flaky: 1, skipped: 1 } })
  const runs = [
    { status: 1, tally: unit(10, 1, 12) },
    { status: 1, tally: endToEnd },
  ]
  expect(summarise(runs)).toBe('15 passed, 3 failed, 2 skipped')
})

test.each([
  ['a clean run', { status: 0, tally: unit(3, 0, 3) }, '3 passed, 0 failed'],
  ['a file that does not load', { status: 1, tally: unit(3, 0, 3) }, '3 passed, 1 failed'],
  ['a run that leaves no report', { status: 1, tally: undefined }, '0 passed, 1 failed'],
])('%s', (_, run, line) => {
  expect(summarise([run])).toBe(line)
})
