/** Reaches the database from another process, on Electron's own Node, which has SQLite. */
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { ELECTRON } from './app'

const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' }
const args = (dataDir: string, script: string, sql = '') => [
  '-e',
  `const database = new (require('node:sqlite').DatabaseSync)(process.argv[1]); ${script}`,
  join(dataDir, 'machi.sqlite'),
  sql,
]

export function rowsOf(dataDir: string, sql: string) {
  const script = 'console.log(JSON.stringify(database.prepare(process.argv[2]).all()))'
  return JSON.parse(execFileSync(ELECTRON, args(dataDir, script, sql), { env, encoding: 'utf8' }))
}

/** Takes the write lock, and gives the function that lets go of it. */
export async function lockDatabase(dataDir: string) {
  const script =
    "database.exec('BEGIN IMMEDIATE'); console.log('locked'); process.stdin.on('end', () => database.close()).resume()"
  const holder = spawn(ELECTRON, args(dataDir, script), { env })
  await once(holder.stdout, 'data')
  return async () => {
    holder.stdin.end()
    await once(holder, 'exit')
  }
}
