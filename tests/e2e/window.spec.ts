import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ELECTRON, ELECTRON_ARGS, expect, test } from './support/app'

const boundsOf = (app) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())

test('the window comes back with its size and place', async ({ launch }) => {
  const bounds = { x: 70, y: 90, width: 1010, height: 640 }
  const first = await launch()
  await first.app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to), bounds)
  await expect.poll(() => boundsOf(first.app)).toEqual(bounds)
  await first.app.close()
  expect(await boundsOf((await launch()).app)).toEqual(bounds)
})

const onLostMonitor = { bounds: { x: -9000, y: 50, width: 1000, height: 700 }, maximised: false }

for (const [name, state] of [
  ['a monitor that is gone', JSON.stringify(onLostMonitor)],
  ['a damaged state file', '{"bounds":{"x":\0\0'],
]) {
  test(`the window opens in the middle after ${name}`, async ({ launch, dataDir }) => {
    writeFileSync(join(dataDir, 'window.json'), state)
    const { app } = await launch()
    const area = await app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea)
    const { x, y, width, height } = await boundsOf(app)
    expect(x + width / 2).toBeCloseTo(area.x + area.width / 2, -1)
    expect(y + height / 2).toBeCloseTo(area.y + area.height / 2, -1)
  })
}

test('a second launch brings up the first window, and opens no other', async ({ launch, dataDir }) => {
  const { app } = await launch()
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide())
  const env = { ...process.env, MACHI_DATA_DIR: dataDir }
  expect(await once(spawn(ELECTRON, ELECTRON_ARGS, { env, stdio: 'ignore' }), 'exit')).toEqual([0, null])
  const visible = () =>
    app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((window) => window.isVisible()))
  await expect.poll(visible).toEqual([true])
})
