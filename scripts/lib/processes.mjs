import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, join } from 'node:path'
import { ROOT, toolPath } from './project.mjs'
import { Failure } from './script.mjs'

/** @import { ChildProcess, SpawnOptions } from 'node:child_process' */

const STOP_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])

export const isRoot = () => process.getuid?.() === 0

/**
 * Whether a Unix program is on the PATH.
 * @param {string} name
 */
export const hasProgram = (name) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)))

/**
 * Waits for a child's exit status, which for a signal is 128 plus its number, as in a shell.
 * A request to stop goes to the child first, so that none is left behind, and then stops the script.
 * @param {ChildProcess} child
 * @returns {Promise<number>}
 */
export function exitStatus(child) {
  return new Promise((resolve, reject) => {
    /** @type {NodeJS.Signals | undefined} */
    let stoppedBy
    /** @param {NodeJS.Signals} signal */
    const stop = (signal) => {
      stoppedBy = signal
      child.kill(signal === 'SIGHUP' ? 'SIGTERM' : signal)
    }
    for (const signal of STOP_SIGNALS) process.on(signal, stop)
    child.on('error', (error) => reject(new Failure(`Could not run ${child.spawnfile}: ${error.message}`)))
    child.on('close', (code, signal) => {
      for (const each of STOP_SIGNALS) process.off(each, stop)
      if (stoppedBy) process.exit(128 + constants.signals[stoppedBy])
      resolve(signal ? 128 + constants.signals[signal] : (code ?? 1))
    })
  })
}

/**
 * Runs a program in the project's folder, on this terminal.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export const run = (program, args, options) =>
  exitStatus(spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options }))

/**
 * Runs the command of an installed package that has the package's name.
 * @param {string} name
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export const runTool = (name, args, options) => run(process.execPath, [toolPath(name), ...args], options)

/**
 * Runs a program and keeps what it prints.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export async function capture(program, args, options) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] })
  const printed = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (/** @type {string} */ text) => (printed.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (/** @type {string} */ text) => (printed.stderr += text))
  const status = await exitStatus(child)
  return { status, timedOut: child.killed, ...printed }
}

/**
 * Runs a program quietly, and fails with what it printed unless it succeeds.
 * @param {string} program
 * @param {string[]} args
 */
export async function mustRun(program, args) {
  const { status, stderr } = await capture(program, args)
  if (status !== 0) throw new Failure(`${program} failed:\n${stderr.trim()}`)
}
