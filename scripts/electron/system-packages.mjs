import { capture, hasProgram, isRoot, run } from '../lib/processes.mjs'
import { Failure, say } from '../lib/script.mjs'

/** @typedef {'apt-get' | 'dnf' | 'pacman' | 'zypper'} Manager */
/** @typedef {'libraries' | 'xvfb'} Need */

/**
 * These bring in the rest of what Electron links to.
 * @type {Record<Manager, Record<Need | 'install', string[]>>}
 */
const MANAGERS = {
  'apt-get': {
    install: ['install', '-y', '--no-install-recommends'],
    libraries: ['libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2', 'libudev1'],
    xvfb: ['xvfb', 'xauth'],
  },
  dnf: {
    install: ['install', '-y'],
    libraries: ['gtk3', 'nss', 'mesa-libgbm', 'alsa-lib'],
    xvfb: ['xorg-x11-server-Xvfb'],
  },
  pacman: {
    install: ['-S', '--needed'],
    libraries: ['gtk3', 'nss', 'mesa', 'alsa-lib'],
    xvfb: ['xorg-server-xvfb'],
  },
  zypper: {
    install: ['install', '-y'],
    libraries: ['libgtk-3-0', 'mozilla-nss', 'libgbm1', 'libasound2'],
    xvfb: ['xorg-x11-server-Xvfb'],
  },
}

/** @param {string} lddOutput */
export const missingLibraries = (lddOutput) => [...new Set(lddOutput.match(/\S+(?= => not found)/g))]

/**
 * The command that installs what is needed.
 * @param {Manager} manager
 * @param {Need} need
 * @param {string[]} known package names that apt knows. Ubuntu 24.04 and Debian 13 add `t64` to some.
 */
export const installCommand = (manager, need, known = []) => [
  manager,
  ...MANAGERS[manager].install,
  ...MANAGERS[manager][need].map((name) => (known.includes(`${name}t64`) ? `${name}t64` : name)),
]

const aptPackageNames = async () => (await capture('apt-cache', ['pkgnames', 'lib'])).stdout.split('\n')

/**
 * Installs with apt as root. Anyone else is told the command.
 * @param {Need} need
 * @param {string} problem
 */
async function provide(need, problem) {
  const manager = /** @type {Manager[]} */ (Object.keys(MANAGERS)).find(hasProgram)
  if (!manager) throw new Failure(`${problem}\nInstall what is missing with your system's package manager.`)
  if (manager !== 'apt-get' || !isRoot()) {
    const command = installCommand(manager, need, manager === 'apt-get' ? await aptPackageNames() : [])
    throw new Failure(
      `${problem}\nRun this, then try again:\n  ${isRoot() ? '' : 'sudo '}${command.join(' ')}`,
    )
  }

  say(`${problem}\nInstalling with apt...`)
  // One unreachable repository fails the update, and the install may work all the same.
  await capture(manager, ['update'])
  const command = installCommand(manager, need, await aptPackageNames())
  say(`  ${command.join(' ')}`)
  const status = await run(manager, command.slice(1), {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  if (status !== 0)
    throw new Failure('The system packages could not be installed; apt gives the cause above.')
}

/** @param {string} executable */
export async function ensureLibraries(executable) {
  if (!hasProgram('ldd')) return
  const findMissing = async () => missingLibraries((await capture('ldd', [executable])).stdout).join(', ')
  const missing = await findMissing()
  if (!missing) return
  await provide('libraries', `Electron needs system libraries that are missing: ${missing}.`)
  const left = await findMissing()
  if (left) throw new Failure(`Electron still lacks these system libraries: ${left}.`)
}

export async function ensureXvfb() {
  if (!hasProgram('Xvfb')) await provide('xvfb', 'With no display, the tests need Xvfb, which is missing.')
}
