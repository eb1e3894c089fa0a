import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import { ELECTRON, ELECTRON_ARGS, ROOT } from '../e2e/support/app'
import { DEBUG_FLAG, expectWorkingApp, run, test } from './support'

const pack = (folder) =>
  join(folder, run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder).split('\n').at(-1))

const install = (folder, ...args) =>
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args)

async function expectWorkingCommand(folder, machi) {
  const payment = run(folder, machi, 'points', '--han', '3', '--fu', '30', '--json')
  expect(JSON.parse(payment).total).toBe(3900)

  // The command passes on no flag that it does not know, so a script in Electron's place adds the port.
  const dist = join(folder, 'electron')
  mkdirSync(dist)
  const flags = [...ELECTRON_ARGS.slice(1), DEBUG_FLAG].join(' ')
  writeFileSync(join(dist, 'electron'), `#!/bin/sh\nexec "$MACHI_ELECTRON" "$@" ${flags}\n`, { mode: 0o755 })
  await expectWorkingApp(folder, machi, {
    env: { ELECTRON_OVERRIDE_DIST_PATH: dist, MACHI_ELECTRON: ELECTRON },
  })
}

test('the tarball, installed globally', async ({ folder }) => {
  const tarball = pack(folder)
  const files = run(folder, 'tar', '-tf', tarball).split('\n')
  expect(files.filter((file) => /\.(ts|vue|map)$|\/tests\//.test(file))).toEqual([])
  install(folder, '--global', '--prefix', folder, tarball)
  await expectWorkingCommand(folder, join(folder, 'bin', 'machi'))
})

test('the tarball, as a dependency', async ({ folder }) => {
  writeFileSync(join(folder, 'package.json'), '{}')
  install(folder, pack(folder))
  await expectWorkingCommand(folder, join(folder, 'node_modules', '.bin', 'machi'))
})

// This installs the last commit, and not what has been edited since.
test('a git URL, installed globally', async ({ folder }) => {
  install(folder, '--global', '--prefix', folder, `git+${pathToFileURL(ROOT)}`)
  await expectWorkingCommand(folder, join(folder, 'bin', 'machi'))
})
