import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { isRoot } from '../lib/processes.mjs'
import { Failure, say } from '../lib/script.mjs'
import { cacheFolder, fillAtomically } from './cache.mjs'
import { condaForgeSource } from './conda-forge.mjs'
import { officialSource } from './official.mjs'
import { ensureLibraries } from './system-packages.mjs'

/**
 * @typedef {object} Source A place to get Electron from.
 * @property {string} name
 * @property {string} folder its folder in the cache
 * @property {(scratch: string) => Promise<string>} fetch returns the unpacked folder, inside `scratch`
 */

/** @typedef {{ dist: string, executable: string, flags: string[] }} Electron */

/** @param {NodeJS.Platform} platform */
function executableName(platform) {
  if (platform === 'darwin') return 'Electron.app/Contents/MacOS/Electron'
  return platform === 'win32' ? 'electron.exe' : 'electron'
}

/**
 * The folder that holds Electron: the override, else a cached copy, else the first source that delivers.
 * @param {{ override: string | undefined, cache: string, sources: Source[], executable: string }} places
 */
export async function findDist({ override, cache, sources, executable }) {
  const holdsElectron = (/** @type {string} */ folder) => existsSync(join(folder, executable))
  if (override) {
    if (holdsElectron(override)) return resolve(override)
    throw new Failure(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no "${executable}".`)
  }
  const cached = sources.map(({ folder }) => join(cache, folder)).find(holdsElectron)
  if (cached) return cached

  const causes = []
  for (const source of sources) {
    const dist = join(cache, source.folder)
    try {
      await fillAtomically(dist, executable, source.fetch)
      say(`Electron is now kept in ${dist}`)
      return dist
    } catch (error) {
      causes.push(`  ${source.name}: ${error instanceof Error ? error.message : String(error)}`)
    }
  }
  const advice =
    'Check the network and try again, or unpack Electron yourself and set ELECTRON_OVERRIDE_DIST_PATH to its folder.'
  throw new Failure(['Could not get Electron.', ...causes, advice].join('\n'))
}

/**
 * @param {string} dist
 * @param {boolean} asRoot
 */
export const launchFlags = (dist, asRoot) => [
  // The conda-forge copy comes with GL libraries that are not Electron's; this one gives it away.
  ...(existsSync(join(dist, 'libGLESv2.so.2')) ? ['--disable-gpu'] : []),
  // Chromium refuses to start its sandbox as root.
  ...(asRoot ? ['--no-sandbox'] : []),
]

/**
 * Finds or fetches Electron, and sees that the system has the libraries to run it.
 * @returns {Promise<Electron>}
 */
export async function getElectron() {
  const onLinux = process.platform === 'linux'
  const name = executableName(process.platform)
  const dist = await findDist({
    override: process.env.ELECTRON_OVERRIDE_DIST_PATH,
    cache: cacheFolder(process.platform, process.env, homedir()),
    sources: [officialSource(), ...(onLinux ? [condaForgeSource] : [])],
    executable: name,
  })
  const executable = join(dist, name)
  if (onLinux) await ensureLibraries(executable)
  return { dist, executable, flags: launchFlags(dist, onLinux && isRoot()) }
}

/**
 * The environment for Electron as an app. Editors built on Electron leak ELECTRON_RUN_AS_NODE to their shells.
 * @param {NodeJS.ProcessEnv} env
 */
export function appEnvironment(env) {
  const cleared = { ...env }
  delete cleared.ELECTRON_RUN_AS_NODE
  return cleared
}
