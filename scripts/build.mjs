// npm run build: bundles the app and the command into out/. It needs no Electron.
import { build } from './lib/build.mjs'
import { ensureInstalled } from './lib/install.mjs'
import { runScript } from './lib/script.mjs'

await runScript(async () => {
  await ensureInstalled()
  await build()
  return 0
})
