import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { ELECTRON, ELECTRON_ARGS, expect, test } from './support/app'
import { lockDatabase, rowsOf } from './support/database'
import { expectQuestion, expectVerdict, seededDrill, tile } from './support/drills'

const drill = seededDrill('discard', 1, 7)
const verdicts = (dataDir) => rowsOf(dataDir, 'SELECT verdict FROM attempts').map((row) => row.verdict)

test('a failed write shows its cause and no verdict, and the answer can be sent again', async ({
  launch,
  dataDir,
}) => {
  const { page } = await launch(...drill.flags)
  await expectQuestion(page, 1)
  const unlock = await lockDatabase(dataDir)
  await tile(page, drill.question(0).solution.discards[0]).click()
  await expect(page.getByRole('alert')).toContainText('another program is using the database')
  await expect(page.getByTestId('feedback')).toHaveCount(0)
  await unlock()
  expect(verdicts(dataDir)).toEqual([])

  await page.getByRole('button', { name: 'Try again' }).click()
  await expectVerdict(page, 'best')
  expect(verdicts(dataDir)).toEqual(['best'])
})

test('a worker that dies shows a message, and a new one takes over', async ({ launch }) => {
  const { app, page } = await launch(...drill.flags)
  await expectQuestion(page, 1)
  await app.evaluate(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker
    const { postMessage } = prototype
    prototype.postMessage = function () {
      prototype.postMessage = postMessage
      this.terminate()
    }
  })
  await tile(page, drill.question(0).solution.discards[0]).click()
  await expect(page.getByRole('alert')).toContainText('engine stopped')
  await page.getByRole('button', { name: 'Try again' }).click()
  await expectVerdict(page, 'best')
})

test('a second launch hands its drill to the first, and quits', async ({ launch, dataDir }) => {
  const { page } = await launch()
  const second = spawn(ELECTRON, [...ELECTRON_ARGS, '--drill', 'shanten', '--level', '4'], {
    env: { ...process.env, MACHI_DATA_DIR: dataDir },
    stdio: 'ignore',
  })
  expect(await once(second, 'exit')).toEqual([0, null])
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shanten')
  await expect(page.getByTestId('session-details')).toContainText('Level 4')
})

test('a bad flag opens the app with a message', async ({ open }) => {
  const { page } = await open('--drill', 'chess')
  await expect(page.getByRole('alert')).toContainText('--drill takes one of')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Welcome to Machi')
})
