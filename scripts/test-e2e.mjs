// npm run test:e2e: arguments go to Playwright.
import { ensureInstalled } from './lib/install.mjs'
import { runScript } from './lib/script.mjs'
import { runEndToEndTests } from './lib/suites.mjs'

await runScript(async (args) => {
  await ensureInstalled()
  return runEndToEndTests(args)
})
