import { rmSync, writeFileSync } from 'node:fs'
import { writeLicences } from '../build/licences.mjs'
import { runTool } from './processes.mjs'
import { inProject, ROOT } from './project.mjs'
import { Failure, say } from './script.mjs'
import { fingerprint, stampHolds } from './stamps.mjs'

const SOURCES = [
  'shared',
  'src-main',
  'src-renderer',
  'scripts/build',
  'electron.vite.config.ts',
  'LICENSE',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
]

// Every build empties out/main, so one made by other means (`npm run dev`) takes the stamp with it.
const STAMP = inProject('out', 'main', '.sources')

/** Bundles the app and the command into out/. */
export async function build() {
  const sources = fingerprint(ROOT, SOURCES)
  rmSync(STAMP, { force: true })
  const status = await runTool('electron-vite', ['build', '--logLevel', 'warn'])
  if (status !== 0) throw new Failure('The build failed.')
  writeLicences()
  writeFileSync(STAMP, sources)
}

/** Builds unless out/ was made from the sources as they are now. */
export async function ensureBuilt() {
  if (stampHolds(STAMP, fingerprint(ROOT, SOURCES))) return
  say('Building...')
  await build()
}
