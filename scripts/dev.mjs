// npm run dev: the app, reloaded or restarted on every edit. Arguments go to the app.
import { requireDisplay } from './electron/display.mjs'
import { getElectron } from './electron/find.mjs'
import { runExplained } from './electron/open.mjs'
import { ensureInstalled } from './lib/install.mjs'
import { ROOT, toolPath } from './lib/project.mjs'
import { runScript } from './lib/script.mjs'

await runScript(async (args) => {
  await ensureInstalled()
  requireDisplay()
  const electron = await getElectron()
  const command = [toolPath('electron-vite'), 'dev', '--watch', '--', ...electron.flags, ...args]
  return runExplained(electron, process.execPath, command, {
    cwd: ROOT,
    env: { ELECTRON_EXEC_PATH: electron.executable },
  })
})
