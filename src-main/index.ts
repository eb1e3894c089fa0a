/** Electron's entry. The app loads after it, so that V8 can use the code that it compiled at the last launch. */
import { enableCompileCache, flushCompileCache } from 'node:module'
import { join, resolve } from 'node:path'
import { app } from 'electron'

if (process.env.MACHI_DATA_DIR) app.setPath('userData', resolve(process.env.MACHI_DATA_DIR))
enableCompileCache(join(app.getPath('userData'), 'Compile Cache'))
app.on('will-quit', () => flushCompileCache())

await import('./electron/start')
