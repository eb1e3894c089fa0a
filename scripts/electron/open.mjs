import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { exitStatus } from '../lib/processes.mjs'
import { ROOT } from '../lib/project.mjs'
import { say } from '../lib/script.mjs'
import { appEnvironment } from './find.mjs'

const KEPT_CHARACTERS = 16_000
const SANDBOX_ABORT = /SUID sandbox helper binary|No usable sandbox|Failed to move to new namespace/
const DISPLAY_ABORT = /Missing X server or \$DISPLAY|Failed to connect to Wayland display/

/** @param {string} text */
const shellQuote = (text) => `'${text.replaceAll("'", String.raw`'\''`)}'`

/**
 * Advice for the ways in which Electron aborts before the app has started.
 * @param {string} stderr
 * @param {string} dist
 */
export function explainAbort(stderr, dist) {
  if (SANDBOX_ABORT.test(stderr)) {
    const helper = shellQuote(join(dist, 'chrome-sandbox'))
    return (
      'Electron could not start its sandbox, because this system restricts user namespaces\n' +
      '(AppArmor does on Ubuntu 24.04 and later). Run this once, then try again:\n' +
      `  sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`
    )
  }
  if (DISPLAY_ABORT.test(stderr)) {
    return 'Machi cannot open its window: the display does not answer. Start it from a desktop session.'
  }
  return undefined
}

/**
 * Runs Electron, or a program that starts it, and explains an abort.
 * @param {import('./find.mjs').Electron} electron
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export async function runExplained(electron, program, args, options) {
  const env = appEnvironment({ ...process.env, ...options?.env })
  const child = spawn(program, args, { ...options, env, stdio: ['inherit', 'inherit', 'pipe'] })
  let stderr = ''
  child.stderr.on('data', (/** @type {Buffer} */ chunk) => {
    process.stderr.write(chunk)
    stderr = (stderr + chunk.toString()).slice(-KEPT_CHARACTERS)
  })
  const status = await exitStatus(child)
  const advice = explainAbort(stderr, electron.dist)
  if (advice) say(`\n${advice}`)
  return status
}

/**
 * Opens the built app, and waits for its exit status.
 * @param {import('./find.mjs').Electron} electron
 * @param {string[]} args
 */
export const openApp = (electron, args) =>
  runExplained(electron, electron.executable, [ROOT, ...electron.flags, ...args])
