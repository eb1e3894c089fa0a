// npm run test:installs: packs and packages Machi, and runs each result outside the checkout.
import { ensureInstalled } from './lib/install.mjs'
import { runScript } from './lib/script.mjs'
import { runEndToEndTests } from './lib/suites.mjs'

await runScript(async (args) => {
  await ensureInstalled()
  return runEndToEndTests(['--config', 'tests/installs/playwright.config.ts', ...args])
})
