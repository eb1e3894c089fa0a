import { expect, test } from 'vitest'
import { hasDisplay } from '../../../scripts/electron/display.mjs'
import { appEnvironment, launchFlags } from '../../../scripts/electron/find.mjs'
import { explainAbort } from '../../../scripts/electron/open.mjs'
import { installCommand, missingLibraries } from '../../../scripts/electron/system-packages.mjs'
import { tempTree } from '../support/temp-tree'

test('only root loses the sandbox, and only the conda-forge copy the GPU', () => {
  const official = tempTree({ 'libGLESv2.so': '' })
  expect(launchFlags(official, false)).toEqual([])
  expect(launchFlags(official, true)).toEqual(['--no-sandbox'])
  expect(launchFlags(tempTree({ 'libGLESv2.so.2': '' }), false)).toEqual(['--disable-gpu'])
})

test('the app is never started as plain Node', () => {
  expect(appEnvironment({ ELECTRON_RUN_AS_NODE: '1', DISPLAY: ':0' })).toEqual({ DISPLAY: ':0' })
})

test.each([
  ['linux', {}, false],
  ['linux', { DISPLAY: '' }, false],
  ['linux', { DISPLAY: ':0' }, true],
  ['linux', { WAYLAND_DISPLAY: 'wayland-0' }, true],
  ['darwin', {}, true],
  ['win32', {}, true],
])('a display on %s with %o: %s', (platform, env, expected) => {
  expect(hasDisplay(platform, env)).toBe(expected)
})

test('a sandbox abort gets the fix, with the path quoted for a shell', () => {
  const stderr = 'FATAL: The SUID sandbox helper binary was found, but is not configured correctly.'
  expect(explainAbort(stderr, "/home/o'hara/my cache")).toMatch(
    /sudo chmod 4755 '.home.o'\\''hara.my cache.chrome-sandbox'/,
  )
})

test('a dead display is explained, and other output is not', () => {
  expect(explainAbort('ERROR: Missing X server or $DISPLAY', '/e')).toContain('the display does not answer')
  expect(explainAbort('ERROR: Failed to connect to the bus', '/e')).toBeUndefined()
})

test('missing libraries are read from ldd, each once', () => {
  const output =
    '\tlibnss3.so => not found\n\tlibc.so.6 => /lib/libc.so.6 (0x7f)\n\tlibnss3.so => not found\n'
  expect(missingLibraries(output)).toEqual(['libnss3.so'])
  expect(missingLibraries('')).toEqual([])
})

test('apt is asked for the t64 name of a package where it has one', () => {
  const command = installCommand('apt-get', 'libraries', ['libasound2t64', 'libnss3'])
  expect(command).toEqual(expect.arrayContaining(['libasound2t64', 'libnss3', 'libgtk-3-0']))
  expect(command).not.toContain('libasound2')
})
