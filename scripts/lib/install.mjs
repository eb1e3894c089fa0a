import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { run } from './processes.mjs'
import { readJson, ROOT } from './project.mjs'
import { Failure, say } from './script.mjs'

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lock */

/**
 * Whether every package of the lock file is there at its version. Optional ones may be for other systems.
 * @param {string} root
 */
export function isInstalled(root) {
  // npm writes this record last, so an interrupted first install has none.
  if (!existsSync(join(root, 'node_modules', '.package-lock.json'))) return false
  const { packages } = /** @type {Lock} */ (readJson(join(root, 'package-lock.json')))
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === '') return true
    const manifest = join(root, folder, 'package.json')
    if (!existsSync(manifest)) return optional === true
    return /** @type {{ version?: string }} */ (readJson(manifest)).version === version
  })
}

/** Installs the project's packages if they are missing, or the lock file has moved on. */
export async function ensureInstalled() {
  if (isInstalled(ROOT)) return
  say('Installing packages...')
  const args = ['install', '--no-save', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']
  // Under `npm install --global`, this npm would inherit the flag.
  args.push('--global=false', '--location=project')
  const npm = process.env.npm_execpath
  /** @type {import('node:child_process').SpawnOptions} */
  const options = { stdio: ['ignore', process.stderr, process.stderr] }
  // On Windows a bare `npm` is a batch file, which only a shell can run.
  const status = npm?.endsWith('npm-cli.js')
    ? await run(process.execPath, [npm, ...args], options)
    : await run(`npm ${args.join(' ')}`, [], { ...options, shell: true })
  if (status !== 0) throw new Failure('The packages could not be installed; npm gives the cause above.')
}
