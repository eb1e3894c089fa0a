import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { listPackage } from '@electron/asar'
import fuses from '@electron/fuses'
import { expect } from '@playwright/test'
import { ROOT } from '../e2e/support/app'
import { DEBUG_FLAG, expectWorkingApp, run, test } from './support'

const DIST = join(ROOT, 'dist')
const built = (ending) =>
  join(
    DIST,
    readdirSync(DIST).find((name) => name.endsWith(ending)),
  )

test.beforeAll(() => run(ROOT, process.execPath, 'scripts/package.mjs', '--quick'))

test('the app has safe fuses, and no development files', async () => {
  const wire = await fuses.getCurrentFuseWire(join(DIST, 'linux-unpacked', 'machi-app'))
  const isOn = (name) => String.fromCharCode(wire[fuses.FuseV1Options[name]]) === '1'
  const unsafe = ['RunAsNode', 'EnableNodeOptionsEnvironmentVariable', 'EnableNodeCliInspectArguments']
  expect([...unsafe, 'OnlyLoadAppFromAsar'].map(isOn)).toEqual([false, false, false, true])

  const resources = join(DIST, 'linux-unpacked', 'resources')
  expect(readdirSync(resources).sort()).toEqual(['app.asar', 'licences.txt'])
  const files = listPackage(join(resources, 'app.asar'))
  expect(files.filter((file) => !file.startsWith('/out') || /\.(ts|map)$/.test(file))).toEqual([
    '/package.json',
  ])
})

test('the .tar.gz runs where it is unpacked', async ({ folder }) => {
  run(folder, 'tar', '--strip-components=1', '-xf', built('.tar.gz'))
  const machi = join(folder, 'machi')
  expect(() => run(folder, machi, 'analyze', '123m')).toThrow('come with the npm package')
  await expectWorkingApp(folder, machi, { flags: [DEBUG_FLAG] })
})

test('the .deb holds a desktop entry, its icon and an app that runs', async ({ folder }) => {
  expect(run(folder, 'dpkg-deb', '--contents', built('.deb'))).toMatch(
    /^-rwsr-xr-x root\/root .*chrome-sandbox$/m,
  )
  run(folder, 'dpkg-deb', '--extract', built('.deb'), folder)
  const entry = readFileSync(join(folder, 'usr/share/applications/machi.desktop'), 'utf8')
  const field = (name) => new RegExp(`^${name}=(.*)`, 'm').exec(entry)[1]
  expect(readdirSync(join(folder, 'usr/share/icons/hicolor/48x48/apps'))).toEqual([`${field('Icon')}.png`])
  expect(readlinkSync(join(folder, 'usr/bin/machi'))).toBe(field('Exec'))
  await expectWorkingApp(folder, join(folder, field('Exec')), { flags: [DEBUG_FLAG] })
})
