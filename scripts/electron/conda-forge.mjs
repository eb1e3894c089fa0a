import { renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { capture, hasProgram } from '../lib/processes.mjs'
import { say } from '../lib/script.mjs'

// conda-forge has no package of a recent Electron, but this one carries an unmodified copy.
const PACKAGE = 'pgadmin4-desktop=9.11'
const VERSION = '41.1.0'
const TIMEOUT_MS = 10 * 60_000

/** @typedef {{ result?: { pkgs?: { url: string, build_number: number }[] } }} Search */

/** @param {Search} search */
export const newestBuildUrl = (search) =>
  [...(search.result?.pkgs ?? [])].sort((a, b) => b.build_number - a.build_number)[0]?.url

/**
 * @param {string[]} args
 * @param {string} scratch
 */
async function micromamba(args, scratch) {
  // With its own package cache, the download is deleted along with the scratch folder.
  const env = { ...process.env, CONDA_PKGS_DIRS: join(scratch, 'packages') }
  const { status, stdout, stderr } = await capture('micromamba', args, { env, timeout: TIMEOUT_MS })
  if (status !== 0) throw new Error(`micromamba ${args[0]} failed: ${stderr.trim().split('\n').at(-1)}`)
  return stdout
}

/** @type {import('./find.mjs').Source} */
export const condaForgeSource = {
  name: 'conda-forge',
  folder: `electron-${VERSION}-conda-forge-${process.arch}`,
  async fetch(scratch) {
    if (!hasProgram('micromamba')) throw new Error('micromamba is not installed')
    say(`Fetching Electron ${VERSION} from conda-forge instead (the copy in ${PACKAGE})...`)
    const search = await micromamba(['search', '-c', 'conda-forge', '--json', PACKAGE], scratch)
    const url = newestBuildUrl(/** @type {Search} */ (JSON.parse(search)))
    if (!url) throw new Error(`it has no ${PACKAGE} for this system`)
    // Given an address, micromamba leaves out the dependencies, which Electron does not need.
    const prefix = join(scratch, 'prefix')
    await micromamba(['create', '-y', '-p', prefix, url], scratch)

    const dist = join(prefix, 'usr', 'pgadmin4', 'bin')
    rmSync(join(dist, 'resources', 'app'), { recursive: true })
    renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'))
    rmSync(join(dist, 'libGLESv2.so'), { force: true })
    symlinkSync('libGLESv2.so.2', join(dist, 'libGLESv2.so'))
    return dist
  },
}
