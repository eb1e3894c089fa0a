// npm run test:unit: arguments go to Vitest.
import { ensureInstalled } from './lib/install.mjs'
import { runScript } from './lib/script.mjs'
import { runUnitTests } from './lib/suites.mjs'

await runScript(async (args) => {
  await ensureInstalled()
  return runUnitTests(args)
})
