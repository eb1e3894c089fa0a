// npm run package: a self-contained app for this system, in dist/. `--quick` compresses lightly.
import { rmSync } from 'node:fs'
import { relative } from 'node:path'
import { getElectron } from './electron/find.mjs'
import { ensureBuilt } from './lib/build.mjs'
import { ensureInstalled } from './lib/install.mjs'
import { Failure, runScript, say } from './lib/script.mjs'
import { DIST } from './package/manifest.mjs'

await runScript(async (args) => {
  const unknown = args.find((arg) => arg !== '--quick')
  if (unknown) throw new Failure(`Unknown argument ${unknown}. The only one is --quick.`)
  const isQuick = args.includes('--quick')
  await ensureInstalled()
  const electron = await getElectron()
  await ensureBuilt()
  rmSync(DIST, { recursive: true, force: true })

  say('Packaging...')
  // These need the packages that were just installed.
  const { buildApp } = await import('./package/app.mjs')
  const { wrapForLinux } = await import('./package/linux.mjs')
  const { folder, installers } = await buildApp(electron, isQuick)
  const archives = process.platform === 'linux' ? await wrapForLinux(folder, electron, isQuick) : []
  for (const path of [folder, ...installers, ...archives]) console.log(relative(process.cwd(), path))
  return 0
})
