/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */
/** @typedef {{ numPassedTests: number, numFailedTests: number, numTotalTests: number }} VitestReport */
/** @typedef {{ stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number> }} PlaywrightReport */

/**
 * @param {VitestReport} report
 * @returns {Tally}
 */
export const tallyVitest = ({ numPassedTests, numFailedTests, numTotalTests }) => ({
  passed: numPassedTests,
  failed: numFailedTests,
  skipped: numTotalTests - numPassedTests - numFailedTests,
})

/**
 * @param {PlaywrightReport} report
 * @returns {Tally}
 */
export const tallyPlaywright = ({ stats }) => ({
  passed: stats.expected + stats.flaky,
  failed: stats.unexpected,
  skipped: stats.skipped,
})

/**
 * The last line of `npm test`. A run that failed with no failing test (say, a file that does not load)
 * counts as one failure, so that the line never reads better than the exit status.
 * @param {{ status: number, tally: Tally | undefined }[]} runs
 */
export function summarise(runs) {
  const total = { passed: 0, failed: 0, skipped: 0 }
  for (const { status, tally } of runs) {
    total.passed += tally?.passed ?? 0
    total.failed += Math.max(tally?.failed ?? 0, status === 0 ? 0 : 1)
    total.skipped += tally?.skipped ?? 0
  }
  return `${total.passed} passed, ${total.failed} failed${total.skipped ? `, ${total.skipped} skipped` : ''}`
}
