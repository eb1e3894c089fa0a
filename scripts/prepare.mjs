// npm runs this before it packs Machi, installs it from a git URL, or links a checkout.
import { resolve } from 'node:path'
import { ensureBuilt } from './lib/build.mjs'
import { unlinkTemporaryClone } from './lib/git-install.mjs'
import { ensureInstalled } from './lib/install.mjs'
import { ROOT } from './lib/project.mjs'
import { runScript } from './lib/script.mjs'

const { INIT_CWD = '', npm_command: command = '', npm_config_global: isGlobal } = process.env

// It also runs after a checkout's own `npm install`, which needs no build, and must work when none does.
const isOwnInstall =
  ['install', 'ci'].includes(command) && resolve(INIT_CWD) === resolve(ROOT) && isGlobal !== 'true'

await runScript(async () => {
  if (isOwnInstall) return 0
  await ensureInstalled()
  await ensureBuilt()
  unlinkTemporaryClone(ROOT, process.env)
  return 0
})
