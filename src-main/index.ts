import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { app, dialog, nativeTheme } from 'electron'
import type { Launch } from '@shared/launch'
import { messageOf, type Result } from '@shared/result'
import { BUILT } from './electron/built-files'
import { catchErrors } from './electron/catch-errors'
import { openErrorLog } from './electron/error-log'
import { readLaunchFlags } from './electron/launch-flags'
import { lockDownApp, lockDownSession } from './electron/lockdown'
import { setMenu } from './electron/menu'
import { registerAppScheme, serveApp } from './electron/protocol'
import { watchPage } from './electron/recovery'
import { notify, routeCalls } from './electron/router'
import { shellHandlers } from './electron/shell-calls'
import { openWindow, raise } from './electron/window'
import { createServices } from './services'
import { DATABASE_NAME, openStorage } from './storage'
import { ThreadRunner } from './worker/thread-runner'

const WORKER = new URL('./worker.js', import.meta.url)

async function start(): Promise<void> {
  if (process.env.MACHI_DATA_DIR) app.setPath('userData', resolve(process.env.MACHI_DATA_DIR))
  const dataFolder = app.getPath('userData')
  mkdirSync(dataFolder, { recursive: true })

  const launch = readLaunchFlags(process.argv.slice(1))
  // Chromium reorders a second instance's arguments, so it sends what it read instead.
  if (!app.requestSingleInstanceLock(launch)) return app.quit()

  const log = openErrorLog(dataFolder, app.getVersion())
  catchErrors(log)
  registerAppScheme()
  lockDownApp()
  const questions = new ThreadRunner(WORKER, { silenceMs: 20_000 })
  questions.start()
  await app.whenReady()

  const storage = openStorage(join(dataFolder, DATABASE_NAME))
  if (!storage.ok) throw new Error(storage.error.message)
  app.on('will-quit', storage.value.close)
  const services = createServices({
    storage: storage.value,
    questions,
    newLongRunner: () => new ThreadRunner(WORKER, { silenceMs: 120_000, idleMs: 60_000 }),
    notify,
    now: Date.now,
  })

  lockDownSession()
  serveApp(BUILT.renderer)
  routeCalls({ ...services, ...shellHandlers(launch) })
  nativeTheme.themeSource = storage.value.settings.read().theme
  setMenu(dataFolder, log)
  const window = openWindow(dataFolder)
  watchPage(window, log)
  app.on('second-instance', (_event, _args, _folder, secondLaunch) => {
    raise(window)
    notify('launch', secondLaunch as Result<Launch | null>)
  })
}

app.on('window-all-closed', () => app.quit())

start().catch((error: unknown) => {
  console.error(error)
  dialog.showErrorBox('Machi cannot start', messageOf(error))
  app.exit(1)
})
