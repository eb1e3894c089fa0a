// Opens the app that is already built, for the `machi` command. It neither installs nor builds,
// so it also serves a copy installed without the development packages.
import { existsSync } from 'node:fs'
import { requireDisplay } from './electron/display.mjs'
import { getElectron } from './electron/find.mjs'
import { openApp } from './electron/open.mjs'
import { inProject } from './lib/project.mjs'
import { Failure, runScript } from './lib/script.mjs'

await runScript(async (args) => {
  if (!existsSync(inProject('out', 'renderer', 'index.html'))) {
    throw new Failure('The app is not built. Run `npm run build` first.')
  }
  requireDisplay()
  return openApp(await getElectron(), args)
})
