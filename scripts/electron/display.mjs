import { spawn } from 'node:child_process'
import { Failure } from '../lib/script.mjs'
import { ensureXvfb } from './system-packages.mjs'

const SCREEN = '1920x1440x24'

/**
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 */
export const hasDisplay = (platform, env) =>
  platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)

export function requireDisplay() {
  if (hasDisplay(process.platform, process.env)) return
  throw new Failure(
    'Machi cannot open its window: there is no display (DISPLAY and WAYLAND_DISPLAY are not set).\n' +
      'Start it from a desktop session. The commands that `machi --help` lists work without one.',
  )
}

/**
 * Does a job on the user's display, or on a virtual one if there is none.
 * @param {(displayEnv: NodeJS.ProcessEnv) => Promise<number>} job
 */
export async function withDisplay(job) {
  if (hasDisplay(process.platform, process.env)) return job({})
  await ensureXvfb()
  // With -displayfd, Xvfb picks a free display and prints its number once it is ready.
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', SCREEN, '-nolisten', 'tcp', '-noreset'])
  const stop = () => xvfb.kill()
  process.once('exit', stop)
  try {
    /** @type {string} */
    const display = await new Promise((resolve, reject) => {
      let complaints = ''
      xvfb.stderr.on('data', (chunk) => (complaints += String(chunk)))
      xvfb.stdout.once('data', (chunk) => resolve(`:${String(chunk).trim()}`))
      xvfb.once('error', reject)
      xvfb.once('close', () => reject(new Failure(`Xvfb did not start.\n${complaints}`)))
    })
    return await job({ DISPLAY: display })
  } finally {
    stop()
  }
}
