import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { launchFlags } from '../electron/find.mjs'
import { iconPng } from '../build/icon.mjs'
import { hasProgram, mustRun } from '../lib/processes.mjs'
import { inProject } from '../lib/project.mjs'
import { say } from '../lib/script.mjs'
import { buildDeb } from './deb.mjs'
import { DIST, LINUX_EXECUTABLE, manifest } from './manifest.mjs'

/** conda-forge's Electron comes with graphics libraries of that channel's, which it runs without. */
const FOREIGN_LIBRARY = /^lib(EGL|GLESv2|vulkan)\.so/
const ICON_SIZE = 256

/**
 * Adds the launcher, and an icon for those who make a shortcut of their own.
 * @param {string} folder
 * @param {string[]} flags
 */
function complete(folder, flags) {
  const launcher = readFileSync(inProject('scripts', 'package', 'launcher.sh'), 'utf8')
    .replace('@VERSION@', manifest.version)
    .replace('@EXECUTABLE@', LINUX_EXECUTABLE)
    .replace('@FLAGS@', flags.join(' '))
  writeFileSync(join(folder, manifest.name), launcher, { mode: 0o755 })
  writeFileSync(join(folder, 'icon.png'), iconPng(ICON_SIZE))
  if (!flags.includes('--disable-gpu')) return
  for (const name of readdirSync(folder)) if (FOREIGN_LIBRARY.test(name)) rmSync(join(folder, name))
}

/**
 * Makes the .tar.gz and the .deb of electron-builder's folder.
 * @param {string} folder
 * @param {import('../electron/find.mjs').Electron} electron
 * @param {boolean} isQuick
 */
export async function wrapForLinux(folder, electron, isQuick) {
  complete(folder, launchFlags(electron.dist, false))
  // Whatever the builder's umask, every user must be able to run the app.
  await mustRun('chmod', ['-R', 'u=rwX,go=rX', folder])

  const name = `${manifest.name}-${manifest.version}-linux-${process.arch}`
  const tarball = join(DIST, `${name}.tar.gz`)
  await mustRun('tar', [
    ...['--create', '--file', tarball, '--use-compress-program', isQuick ? 'gzip -1' : 'gzip'],
    ...['--owner=0', '--group=0', `--transform=s/^${basename(folder)}/${name}/`],
    ...['--directory', DIST, basename(folder)],
  ])

  if (hasProgram('dpkg-deb')) return [tarball, await buildDeb(folder, isQuick)]
  say('No .deb was made, since dpkg-deb is not installed.')
  return [tarball]
}
