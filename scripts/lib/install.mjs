import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { npmInstall } from './npm.mjs'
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
  const status = await npmInstall(ROOT, ['--include=dev'])
  if (status !== 0) throw new Failure('The packages could not be installed; npm gives the cause above.')
}
