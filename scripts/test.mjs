// npm test: the unit tests, then the end-to-end tests, then one line that counts both.
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { ensureInstalled } from './lib/install.mjs'
import { inProject, readJson } from './lib/project.mjs'
import { Failure, runScript, statusOf } from './lib/script.mjs'
import { runEndToEndTests, runUnitTests } from './lib/suites.mjs'
import { summarise, tallyPlaywright, tallyVitest } from './lib/tally.mjs'

const REPORTS = inProject('.cache', 'reports')

/**
 * @template Report
 * @param {string} file
 * @param {(report: Report) => import('./lib/tally.mjs').Tally} count
 */
const tallyOf = (file, count) =>
  existsSync(file) ? count(/** @type {Report} */ (readJson(file))) : undefined

await runScript(async (args) => {
  if (args.length) throw new Failure('To pass arguments, use `npm run test:unit` or `npm run test:e2e`.')
  await ensureInstalled()
  rmSync(REPORTS, { recursive: true, force: true })
  mkdirSync(REPORTS, { recursive: true })
  const unitReport = join(REPORTS, 'unit.json')
  const endToEndReport = join(REPORTS, 'e2e.json')

  const unit = await runUnitTests(['--reporter=default', '--reporter=json', `--outputFile=${unitReport}`])
  // A failed build, or a missing Xvfb, still ends with the count.
  const endToEnd = await statusOf(() =>
    runEndToEndTests(['--reporter=list,json'], { PLAYWRIGHT_JSON_OUTPUT_FILE: endToEndReport }),
  )
  console.log(
    summarise([
      { status: unit, tally: tallyOf(unitReport, tallyVitest) },
      { status: endToEnd, tally: tallyOf(endToEndReport, tallyPlaywright) },
    ]),
  )
  return unit || endToEnd
})
