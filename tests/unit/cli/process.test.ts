/** What only a process of its own can show: pipes, exit statuses and the script that opens the app. */
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { build } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { alias } from '../../../scripts/build/aliases.mjs'

const root = mkdtempSync(join(tmpdir(), 'machi '))
const machi = join(root, 'out', 'main', 'machi.mjs')

beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    ssr: { noExternal: true },
    build: {
      ssr: 'src-main/cli/index.ts',
      outDir: join(root, 'out', 'main'),
      rolldownOptions: { output: { entryFileNames: 'machi.mjs' } },
    },
  })
  mkdirSync(join(root, 'scripts'))
  writeFileSync(
    join(root, 'scripts', 'open-app.mjs'),
    'console.log(...process.argv.slice(2)); process.exitCode = 7',
  )
})
afterAll(() => rmSync(root, { recursive: true }))

test('the app is opened from any folder, and its status is passed back', () =>
  expect(
    spawnSync(process.execPath, [machi, '--drill', 'waits'], { cwd: tmpdir(), encoding: 'utf8' }),
  ).toMatchObject({
    status: 7,
    stdout: '--drill waits\n',
  }))

test('a batch ends quietly when its reader goes away, though its input is still open', async () => {
  const child = spawn(process.execPath, [machi, 'batch'])
  const errors = text(child.stderr)
  child.stdin.write('{}\n')
  await once(child.stdout, 'data')
  await once(child.stdout.destroy(), 'close')
  child.stdin.write('{}\n')
  expect(await once(child, 'close')).toEqual([0, null])
  expect(await errors).toBe('')
})
