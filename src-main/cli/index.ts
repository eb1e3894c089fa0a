#!/usr/bin/env node
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { runCommand } from './program'
import { FAILED } from './request-command'

// This file runs as out/main/machi.js.
const OPEN_APP = join(import.meta.dirname, '..', '..', 'scripts', 'open-app.mjs')

async function openApp(flags: string[]): Promise<number> {
  const child = spawn(process.execPath, [OPEN_APP, ...flags], { stdio: 'inherit' })
  // Stopping the command stops the app, which would otherwise be left behind.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal))
  await once(child, 'close')
  return child.exitCode ?? FAILED
}

const { stdout, stderr } = process
stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has had enough, as `head` does, which is no failure. Windows reports it as EOF.
  if (error.code === 'EPIPE' || error.code === 'EOF') process.exit(0)
  stderr.write(`error: The answer could not be written: ${error.message}\n`)
  process.exit(FAILED)
})

process.exitCode = await runCommand(process.argv.slice(2), { stdin: process.stdin, stdout, stderr, openApp })
