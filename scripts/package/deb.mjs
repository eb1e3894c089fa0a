import {
  chmodSync,
  cpSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { iconPng } from '../build/icon.mjs'
import { capture, mustRun } from '../lib/processes.mjs'
import { inProject } from '../lib/project.mjs'
import { filesUnder } from '../lib/stamps.mjs'
import { DIST, manifest } from './manifest.mjs'

const { name, productName, version, description, author } = manifest

const HOME = `/opt/${name}`
const ICON_SIZES = [16, 24, 32, 48, 64, 128, 256, 512]

/** These bring in the rest of what Electron links to. Ubuntu 24.04 and Debian 13 add `t64` to two. */
const DEPENDS = ['libgtk-3-0t64 | libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2t64 | libasound2', 'libudev1']

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=${productName}
GenericName=Mahjong trainer
Comment=${description}
Exec=${HOME}/${name}
Icon=${name}
Terminal=false
Categories=Game;BoardGame;
Keywords=mahjong;riichi;trainer;
StartupWMClass=${name}
`

/**
 * @param {string} architecture
 * @param {number} bytes
 */
const control = (architecture, bytes) => `Package: ${name}
Version: ${version.replace('-', '~')}
Architecture: ${architecture}
Maintainer: ${author}
Installed-Size: ${Math.ceil(bytes / 1024)}
Depends: ${DEPENDS.join(', ')}
Recommends: xdg-utils
Section: games
Priority: optional
Description: offline mahjong trainer
 ${description}.
`

/**
 * @param {string} folder the app, with its launcher
 * @param {boolean} isQuick
 */
export async function buildDeb(folder, isQuick) {
  const root = join(DIST, 'deb')
  /** @param {string} path */
  function place(path) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    return join(root, path)
  }

  cpSync(folder, place(HOME), { recursive: true, verbatimSymlinks: true })
  writeFileSync(place(`usr/share/applications/${name}.desktop`), DESKTOP_ENTRY)
  writeFileSync(place(`usr/share/doc/${name}/copyright`), readFileSync(inProject('out', 'licences.txt')))
  for (const size of ICON_SIZES)
    writeFileSync(place(`usr/share/icons/hicolor/${size}x${size}/apps/${name}.png`), iconPng(size))
  const bytes = filesUnder(root).reduce((sum, file) => sum + statSync(file).size, 0)
  symlinkSync(`${HOME}/${name}`, place(`usr/bin/${name}`))

  const architecture = (await capture('dpkg', ['--print-architecture'])).stdout.trim()
  writeFileSync(place('DEBIAN/control'), control(architecture, bytes))
  await mustRun('chmod', ['-R', 'u=rwX,go=rX', root])
  // With this helper the sandbox also starts where user namespaces are restricted.
  chmodSync(join(root, HOME, 'chrome-sandbox'), 0o4755)

  const deb = join(DIST, `${name}_${version}_${architecture}.deb`)
  const compression = isQuick ? ['-Zgzip', '-z1'] : ['-Zxz']
  await mustRun('dpkg-deb', ['--root-owner-group', ...compression, '--build', root, deb])
  rmSync(root, { recursive: true })
  return deb
}
