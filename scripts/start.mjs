// npm start: from a new clone to the open app. Arguments go to the app.
import { requireDisplay } from './electron/display.mjs'
import { getElectron } from './electron/find.mjs'
import { openApp } from './electron/open.mjs'
import { ensureBuilt } from './lib/build.mjs'
import { ensureInstalled } from './lib/install.mjs'
import { runScript } from './lib/script.mjs'

await runScript(async (args) => {
  await ensureInstalled()
  const electron = await getElectron()
  await ensureBuilt()
  requireDisplay()
  return openApp(electron, args)
})
